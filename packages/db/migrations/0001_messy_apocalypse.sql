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
ALTER TABLE "watches" ADD COLUMN "uncovered" text NOT NULL;--> statement-breakpoint
CREATE INDEX "advisories_key" ON "advisories" USING btree ("key" text_pattern_ops);--> statement-breakpoint
CREATE UNIQUE INDEX "advisories_id" ON "advisories" USING btree ("id" text_pattern_ops,"key" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "advisories_indicators" ON "advisories" USING gin ("indicators") WITH (fastupdate=off) WHERE indicators is not null;--> statement-breakpoint
CREATE INDEX "operator_indicators_key" ON "operator_indicators" USING btree ("key" text_pattern_ops);