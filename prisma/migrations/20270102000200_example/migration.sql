CREATE TABLE "example_cart_line" (
    "visitor_id" TEXT NOT NULL,
    "product_id" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "example_cart_line_pkey" PRIMARY KEY ("visitor_id", "product_id")
);

CREATE TABLE "example_order" (
    "number" SERIAL NOT NULL,
    "visitor_id" TEXT NOT NULL,
    "lines" JSONB NOT NULL,
    "total_cents" INTEGER NOT NULL,
    "summary" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "example_order_pkey" PRIMARY KEY ("number")
);

CREATE INDEX "example_order_visitor_id_idx" ON "example_order"("visitor_id");

CREATE TABLE "example_message" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "order_number" INTEGER,
    "message" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "example_message_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "example_subscriber" (
    "email" TEXT NOT NULL,
    "offers" BOOLEAN NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "example_subscriber_pkey" PRIMARY KEY ("email")
);
