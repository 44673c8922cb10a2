CREATE TABLE "card_reversals" (
	"payment_intent" text PRIMARY KEY NOT NULL,
	"share" double precision NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" text PRIMARY KEY NOT NULL,
	"method" text NOT NULL,
	"reference" text NOT NULL,
	"item" text NOT NULL,
	"cents" integer NOT NULL,
	"credits" integer NOT NULL,
	"state" text DEFAULT 'pending' NOT NULL,
	"reason" text,
	"payer" text,
	"transaction" text,
	"key_id" text,
	"new_key" boolean NOT NULL,
	"delivered" boolean NOT NULL,
	"request" text,
	"reply_id" text,
	"claim_hash" text,
	"reversed_credits" integer DEFAULT 0 NOT NULL,
	"checks" integer DEFAULT 0 NOT NULL,
	"check_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"ended_at" timestamp with time zone,
	CONSTRAINT "payments_reference_unique" UNIQUE("reference"),
	CONSTRAINT "payments_claim_hash_unique" UNIQUE("claim_hash")
);
--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."api_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "payments_due" ON "payments" USING btree ("check_at") WHERE "payments"."check_at" is not null;--> statement-breakpoint
CREATE INDEX "payments_loose_ends" ON "payments" USING btree ("payer") WHERE "payments"."state" <> 'settled' or not "payments"."delivered";--> statement-breakpoint
CREATE INDEX "payments_card_intent" ON "payments" USING btree ("transaction") WHERE "payments"."method" = 'card';