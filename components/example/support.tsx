"use client";

import { lazy, type ReactNode, Suspense, useState } from "react";
import shell from "@/components/site/shell.module.css";
import { useWebMcpTool } from "@/components/webmcp";

const SupportPanel = lazy(() => import("./support-panel"));

/** A tool that lives in the browser: it changes what the visitor sees, and needs no server. */
export function Support(): ReactNode {
  const [question, setQuestion] = useState<string>();

  useWebMcpTool<{ question?: string }>({
    name: "open_support_chat",
    title: "Open the support chat",
    description: "Opens the support panel for the visitor, with their question typed in if you give one.",
    inputSchema: { type: "object", properties: { question: { type: "string", maxLength: 200 } } },
    execute: (input) => {
      setQuestion(input.question ?? "");
      return { opened: true, note: "It answers from the site's pages. For a person, use the contact form." };
    },
  });

  return (
    <>
      <button type="button" className={shell.link} onClick={() => setQuestion("")}>
        Support
      </button>
      <Suspense>
        {question !== undefined && (
          <SupportPanel key={question} question={question} onClose={() => setQuestion(undefined)} />
        )}
      </Suspense>
    </>
  );
}
