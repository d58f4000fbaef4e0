CREATE TABLE "webmcp_contentstack_copy" (
    "key" TEXT NOT NULL,
    "environment" TEXT NOT NULL,
    "version" TEXT,
    "snapshot" BYTEA,
    "parts" TEXT[],
    "listing" BYTEA,
    "listed_at" TIMESTAMPTZ(6),
    "failure" TEXT,
    "failed_at" TIMESTAMPTZ(6),
    "writer" TEXT,
    "lease_ends_at" TIMESTAMPTZ(6) NOT NULL,

    CONSTRAINT "webmcp_contentstack_copy_pkey" PRIMARY KEY ("key")
);

-- Both are compressed already.
ALTER TABLE "webmcp_contentstack_copy" ALTER "snapshot" SET STORAGE EXTERNAL, ALTER "listing" SET STORAGE EXTERNAL;

CREATE TABLE "webmcp_contentstack_change" (
    "key" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "read_at" TIMESTAMPTZ(6) NOT NULL,
    "document" TEXT NOT NULL,
    "access" TEXT NOT NULL,
    "applied" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "webmcp_contentstack_change_pkey" PRIMARY KEY ("key","uid")
);

ALTER TABLE "webmcp_contentstack_change" ADD CONSTRAINT "webmcp_contentstack_change_key_fkey" FOREIGN KEY ("key") REFERENCES "webmcp_contentstack_copy"("key") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "webmcp_contentstack_guards" (
    "site" TEXT NOT NULL,
    "guards" TEXT NOT NULL,

    CONSTRAINT "webmcp_contentstack_guards_pkey" PRIMARY KEY ("site")
);
