"use client";

import { useIsFetching, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { CONSOLE_PATH } from "@/lib/webmcp/server/console/headers";
import { useStats } from "../api";
import { Heading, Loaded } from "../parts";
import parts from "../parts.module.css";
import { Breakdown } from "./breakdown";
import { Charts } from "./charts";
import { Filters } from "./filters";
import { Rows } from "./rows";
import { useFilter } from "./use-filter";

export function LogView(): ReactNode {
  const { values, query, narrow, clear } = useFilter();
  const stats = useStats(query);
  const client = useQueryClient();
  const isFetching = useIsFetching() > 0;
  const isNarrowed = query.split("&").some((pair) => pair && !pair.startsWith("range="));

  const empty = (
    <div className={`${parts.card} ${parts.notice}`}>
      <strong>{isNarrowed ? "No calls match" : "No calls in this range"}</strong>
      <p className={parts.quiet}>
        {isNarrowed
          ? "Try a longer range, or clear the filters."
          : "A call appears here as soon as the server has answered it."}
      </p>
    </div>
  );

  return (
    <>
      <Heading
        title="Log"
        note="The calls that reached the gate, without their input or output. Times are in UTC."
      >
        <div className={parts.row}>
          {isNarrowed && (
            <button type="button" className={parts.button} onClick={clear}>
              Clear filters
            </button>
          )}
          <button
            type="button"
            className={parts.button}
            aria-disabled={isFetching}
            onClick={() => isFetching || client.invalidateQueries()}
          >
            Refresh
          </button>
          <a className={parts.button} href={`${CONSOLE_PATH}/api/export?${query}`} download>
            Export CSV
          </a>
        </div>
      </Heading>
      <Filters values={values} narrow={narrow} stats={stats.data} />
      <Loaded query={stats} what="the charts">
        {(data) =>
          data.total.calls > 0 && (
            <>
              <Charts stats={data} />
              <Breakdown stats={data} narrow={narrow} />
              <p className={parts.quiet}>
                Counts are exact; percentiles are rounded up by at most a third. “(any)” stands for
                rate-limited calls, “(unknown)” for names that no tool has.
              </p>
            </>
          )
        }
      </Loaded>
      <Rows query={query} narrow={narrow} empty={empty} />
    </>
  );
}
