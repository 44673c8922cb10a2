CREATE TABLE "analysis_cache" (
	"key" text PRIMARY KEY NOT NULL,
	"body" text NOT NULL,
	"size" integer NOT NULL,
	"used_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "attestations" (
	"scan_id" text PRIMARY KEY NOT NULL,
	"subject" text NOT NULL,
	"identity" text,
	"target_type" text NOT NULL,
	"thoroughness" smallint NOT NULL,
	"rules_version" text NOT NULL,
	"private" boolean NOT NULL,
	"token" text NOT NULL,
	"scanned_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "signing_keys" (
	"kid" text PRIMARY KEY NOT NULL,
	"x" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "audit_items" (
	"audit_id" text NOT NULL,
	"position" integer NOT NULL,
	"ecosystem" text NOT NULL,
	"name" text NOT NULL,
	"version" text NOT NULL,
	"line" integer,
	"integrity" text,
	"state" text DEFAULT 'waiting' NOT NULL,
	"attempts" smallint DEFAULT 0 NOT NULL,
	"due_at" timestamp with time zone DEFAULT now() NOT NULL,
	"gravity" smallint,
	"complete" smallint,
	"result" text,
	CONSTRAINT "audit_items_audit_id_position_pk" PRIMARY KEY("audit_id","position")
);
--> statement-breakpoint
CREATE TABLE "audits" (
	"id" text PRIMARY KEY NOT NULL,
	"key_id" text NOT NULL,
	"status" text NOT NULL,
	"entries" integer NOT NULL,
	"coverage" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "api_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"hash" text NOT NULL,
	"kind" text NOT NULL,
	"unmetered" boolean DEFAULT false NOT NULL,
	"private" boolean DEFAULT false NOT NULL,
	"credits" integer DEFAULT 0 NOT NULL,
	"daily_allowance" integer DEFAULT 0 NOT NULL,
	"daily_used" integer DEFAULT 0 NOT NULL,
	"daily_day" date,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "api_keys_hash_unique" UNIQUE("hash"),
	CONSTRAINT "api_keys_never_negative" CHECK ("api_keys"."credits" >= 0 and "api_keys"."daily_used" >= 0)
);
--> statement-breakpoint
CREATE TABLE "charges" (
	"id" text PRIMARY KEY NOT NULL,
	"key_id" text NOT NULL,
	"bucket" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "credit_grants" (
	"id" text PRIMARY KEY NOT NULL,
	"key_id" text NOT NULL,
	"credits" integer NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "stored_replies" (
	"id" text PRIMARY KEY NOT NULL,
	"sealed" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trial_claims" (
	"source_hash" text PRIMARY KEY NOT NULL,
	"claimed_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "advisories" (
	"ecosystem" text NOT NULL,
	"id" text NOT NULL,
	"key" text NOT NULL,
	"checksum" bigint NOT NULL,
	"modified" timestamp with time zone NOT NULL,
	"first_seen" date NOT NULL,
	"summary" text NOT NULL,
	"aliases" text[] NOT NULL,
	"affected" text NOT NULL,
	"indicators" text[]
);
--> statement-breakpoint
CREATE TABLE "corpus_feeds" (
	"ecosystem" text PRIMARY KEY NOT NULL,
	"progress" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "corpus_state" (
	"id" integer PRIMARY KEY NOT NULL,
	"revision" uuid DEFAULT gen_random_uuid() NOT NULL,
	"advisories" integer DEFAULT 0 NOT NULL,
	"advisory_indicators" integer DEFAULT 0 NOT NULL,
	"operator_indicators" integer DEFAULT 0 NOT NULL,
	"fuzzy_digests" integer DEFAULT 0 NOT NULL,
	"bad_records" integer DEFAULT 0 NOT NULL,
	"newest_advisory_at" timestamp with time zone,
	"synced_at" timestamp with time zone,
	"last_error" text
);
--> statement-breakpoint
CREATE TABLE "operator_indicators" (
	"type" text NOT NULL,
	"value" text NOT NULL,
	"source" text NOT NULL,
	"key" text NOT NULL,
	"first_seen" date NOT NULL,
	CONSTRAINT "operator_indicators_source_type_value_pk" PRIMARY KEY("source","type","value")
);
--> statement-breakpoint
CREATE TABLE "package_hashes" (
	"sha256" text NOT NULL,
	"ecosystem" text NOT NULL,
	"name" text NOT NULL,
	"version" text NOT NULL,
	CONSTRAINT "package_hashes_sha256_ecosystem_name_version_pk" PRIMARY KEY("sha256","ecosystem","name","version")
);
--> statement-breakpoint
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
CREATE TABLE "watch_packages" (
	"watch_id" text NOT NULL,
	"position" integer NOT NULL,
	"ecosystem" text NOT NULL,
	"name" text NOT NULL,
	"version" text NOT NULL,
	"state" text NOT NULL,
	CONSTRAINT "watch_packages_watch_id_position_pk" PRIMARY KEY("watch_id","position")
);
--> statement-breakpoint
CREATE TABLE "watches" (
	"id" text PRIMARY KEY NOT NULL,
	"key_id" text NOT NULL,
	"token_hash" text NOT NULL,
	"webhook_url" text,
	"entries" integer NOT NULL,
	"uncovered" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "audit_items" ADD CONSTRAINT "audit_items_audit_id_audits_id_fk" FOREIGN KEY ("audit_id") REFERENCES "public"."audits"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audits" ADD CONSTRAINT "audits_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."api_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_grants" ADD CONSTRAINT "credit_grants_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."api_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."api_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "watch_packages" ADD CONSTRAINT "watch_packages_watch_id_watches_id_fk" FOREIGN KEY ("watch_id") REFERENCES "public"."watches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "watches" ADD CONSTRAINT "watches_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."api_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "analysis_cache_age" ON "analysis_cache" USING btree ("used_at");--> statement-breakpoint
CREATE INDEX "attestations_subject" ON "attestations" USING btree ("subject");--> statement-breakpoint
CREATE INDEX "attestations_identity" ON "attestations" USING btree ("identity") WHERE "attestations"."identity" is not null;--> statement-breakpoint
CREATE INDEX "attestations_age" ON "attestations" USING brin ("scanned_at");--> statement-breakpoint
CREATE INDEX "audit_items_waiting" ON "audit_items" USING btree ("audit_id","position") WHERE "audit_items"."state" = 'waiting';--> statement-breakpoint
CREATE INDEX "audit_items_queued" ON "audit_items" USING btree ("audit_id") WHERE "audit_items"."state" = 'queued';--> statement-breakpoint
CREATE INDEX "audits_key" ON "audits" USING btree ("key_id");--> statement-breakpoint
CREATE INDEX "charges_reserved" ON "charges" USING btree ("expires_at") WHERE "charges"."expires_at" is not null;--> statement-breakpoint
CREATE INDEX "stored_replies_age" ON "stored_replies" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "advisories_key" ON "advisories" USING btree ("key" text_pattern_ops);--> statement-breakpoint
CREATE UNIQUE INDEX "advisories_id" ON "advisories" USING btree ("id" text_pattern_ops,"key" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "advisories_indicators" ON "advisories" USING gin ("indicators") WITH (fastupdate=off) WHERE indicators is not null;--> statement-breakpoint
CREATE INDEX "operator_indicators_key" ON "operator_indicators" USING btree ("key" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "payments_due" ON "payments" USING btree ("check_at") WHERE "payments"."check_at" is not null;--> statement-breakpoint
CREATE INDEX "payments_loose_ends" ON "payments" USING btree ("payer") WHERE "payments"."state" <> 'settled' or not "payments"."delivered";--> statement-breakpoint
CREATE INDEX "payments_card_intent" ON "payments" USING btree ("transaction") WHERE "payments"."method" = 'card';--> statement-breakpoint
CREATE INDEX "watches_key" ON "watches" USING btree ("key_id");