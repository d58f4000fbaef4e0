CREATE TABLE "webmcp_tool_log" (
    "id" BIGSERIAL NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "environment" TEXT NOT NULL DEFAULT 'production',
    "tool" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "success" BOOLEAN NOT NULL,
    "code" TEXT,
    "duration_ms" INTEGER NOT NULL,
    "client_hash" TEXT NOT NULL,
    "user_agent" TEXT NOT NULL,
    "calls" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "webmcp_tool_log_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "webmcp_tool_log_created_at_idx" ON "webmcp_tool_log"("created_at");

-- Unlogged: a count matters for one minute, which is not worth a disk flush on every call.
CREATE UNLOGGED TABLE "webmcp_counter" (
    "minute" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "webmcp_counter_pkey" PRIMARY KEY ("minute", "key")
);

CREATE TABLE "webmcp_write" (
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "token" TEXT,
    "deadline" TIMESTAMPTZ(3) NOT NULL,
    "status" INTEGER,
    "body" TEXT,

    CONSTRAINT "webmcp_write_pkey" PRIMARY KEY ("key")
);

CREATE UNIQUE INDEX "webmcp_write_token_key" ON "webmcp_write"("token");

CREATE INDEX "webmcp_write_deadline_idx" ON "webmcp_write"("deadline");

CREATE TABLE "webmcp_switch" (
    "environment" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "created_by" TEXT NOT NULL,

    CONSTRAINT "webmcp_switch_pkey" PRIMARY KEY ("environment", "key")
);
