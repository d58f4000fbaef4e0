"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Catalog } from "@/lib/webmcp/server/console/catalog";
import type { Change } from "@/lib/webmcp/server/console/switches";
import { ask, useCatalog } from "../api";
import { Heading, Loaded } from "../parts";
import parts from "../parts.module.css";
import { Providers } from "./providers";
import styles from "./tools.module.css";

export function ToolsView(): ReactNode {
  const query = useCatalog();
  const client = useQueryClient();
  const [search, setSearch] = useState("");
  const [failures, setFailures] = useState<(Change & { message: string })[]>([]);
  const flip = useMutation({
    // One at a time, so that the last answer is the newest.
    scope: { id: "switch" },
    mutationFn: (change: Change) =>
      ask<Catalog>("switch", {
        method: "PUT",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(change),
      }),
    onMutate: ({ key }) => setFailures((all) => all.filter((failure) => failure.key !== key)),
    onError: ({ message }, change) =>
      setFailures((all) => [...all.filter(({ key }) => key !== change.key), { ...change, message }]),
    async onSuccess(catalog) {
      await client.cancelQueries({ queryKey: ["tools"] });
      client.setQueryData(["tools"], catalog);
    },
  });

  return (
    <>
      <Heading
        title="Tools"
        note="A switch turns a tool off on every instance within five seconds, with no deploy."
      >
        <input
          type="search"
          aria-label="Find a tool"
          placeholder="Find a tool"
          className={parts.field}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </Heading>
      <Loaded query={query} what="the tools">
        {(catalog) => (
          <Providers
            catalog={catalog}
            search={search.trim().toLowerCase()}
            board={{
              switches: catalog.switches,
              pending: flip.isPending ? flip.variables.key : undefined,
              flip: flip.mutate,
            }}
          />
        )}
      </Loaded>
      {failures.length > 0 && (
        <div role="alert" className={`${parts.card} ${styles.toast}`}>
          <div>
            {failures.map(({ key, enabled, message }) => (
              <p key={key}>
                <strong className={parts.bad}>
                  Could not switch {key} {enabled ? "on" : "off"}.
                </strong>{" "}
                {message}
              </p>
            ))}
          </div>
          <button type="button" className={parts.button} onClick={() => setFailures([])}>
            Dismiss
          </button>
        </div>
      )}
    </>
  );
}
