CREATE TABLE "package_sets" (
	"subject" text NOT NULL,
	"key_id" text NOT NULL,
	"members" text NOT NULL,
	"size" integer DEFAULT 0 NOT NULL,
	"signed_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "package_sets_subject_key_id_pk" PRIMARY KEY("subject","key_id")
);
--> statement-breakpoint
CREATE TABLE "gate_downloads" (
	"key_id" text NOT NULL,
	"ecosystem" text NOT NULL,
	"name" text NOT NULL,
	"version" text NOT NULL,
	"first_at" timestamp with time zone DEFAULT now() NOT NULL,
	"last_at" timestamp with time zone DEFAULT now() NOT NULL,
	"times" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "gate_downloads_key_id_ecosystem_name_version_pk" PRIMARY KEY("key_id","ecosystem","name","version")
);
--> statement-breakpoint
CREATE TABLE "gate_refusals" (
	"id" text PRIMARY KEY NOT NULL,
	"key_id" text NOT NULL,
	"ecosystem" text NOT NULL,
	"name" text NOT NULL,
	"version" text NOT NULL,
	"first_at" timestamp with time zone DEFAULT now() NOT NULL,
	"last_at" timestamp with time zone DEFAULT now() NOT NULL,
	"times" integer DEFAULT 1 NOT NULL,
	"rule" text NOT NULL,
	"reason" text NOT NULL,
	"scan_id" text
);
--> statement-breakpoint
CREATE TABLE "leases" (
	"duty" text PRIMARY KEY NOT NULL,
	"holder" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"hash" text PRIMARY KEY NOT NULL,
	"body" text NOT NULL,
	"summary" text NOT NULL,
	"size" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "scans" (
	"id" text PRIMARY KEY NOT NULL,
	"key_id" text NOT NULL,
	"report_hash" text NOT NULL,
	"scanned_at" timestamp with time zone NOT NULL,
	"audit_id" text,
	"share_hash" text
);
--> statement-breakpoint
ALTER TABLE "audit_items" ADD COLUMN "pins" text;--> statement-breakpoint
ALTER TABLE "audit_items" ADD COLUMN "via" text;--> statement-breakpoint
ALTER TABLE "audits" ADD COLUMN "name" text;--> statement-breakpoint
ALTER TABLE "audits" ADD COLUMN "gap_entries" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "audits" ADD COLUMN "size" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "audits" ADD COLUMN "subject" text;--> statement-breakpoint
ALTER TABLE "audits" ADD COLUMN "attestation" text;--> statement-breakpoint
ALTER TABLE "audits" ADD COLUMN "share_hash" text;--> statement-breakpoint
ALTER TABLE "api_keys" ADD COLUMN "name" text;--> statement-breakpoint
ALTER TABLE "api_keys" ADD COLUMN "expires_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "api_keys" ADD COLUMN "scans" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "api_keys" ADD COLUMN "stored_bytes" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "stored_replies" ADD COLUMN "key_id" text;--> statement-breakpoint
ALTER TABLE "stored_replies" ADD COLUMN "size" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "corpus_state" ADD COLUMN "feeds" text;--> statement-breakpoint
ALTER TABLE "watches" ADD COLUMN "name" text;--> statement-breakpoint
ALTER TABLE "watches" ADD COLUMN "size" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "package_sets_key" ON "package_sets" USING btree ("key_id","signed_at");--> statement-breakpoint
CREATE UNIQUE INDEX "gate_refusals_release" ON "gate_refusals" USING btree ("key_id","ecosystem","name","version");--> statement-breakpoint
CREATE INDEX "scans_key" ON "scans" USING btree ("key_id","scanned_at","id");--> statement-breakpoint
CREATE INDEX "scans_report" ON "scans" USING btree ("report_hash");--> statement-breakpoint
CREATE INDEX "scans_age" ON "scans" USING brin ("scanned_at");--> statement-breakpoint
CREATE INDEX "scans_audit" ON "scans" USING btree ("audit_id") WHERE "scans"."audit_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "scans_share" ON "scans" USING btree ("share_hash") WHERE "scans"."share_hash" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "audits_share" ON "audits" USING btree ("share_hash") WHERE "audits"."share_hash" is not null;--> statement-breakpoint
CREATE INDEX "stored_replies_key" ON "stored_replies" USING btree ("key_id","created_at");--> statement-breakpoint
UPDATE "watches" SET "size" = octet_length("uncovered") + 150 + coalesce(
	(SELECT sum(octet_length("name") + octet_length("version") + 150) FROM "watch_packages" WHERE "watch_id" = "watches"."id"), 0);--> statement-breakpoint
UPDATE "audits" SET "size" = octet_length("coverage") + 150 + coalesce(
	(SELECT sum(octet_length(concat("name", "version", "integrity", "result")) + 150) FROM "audit_items" WHERE "audit_id" = "audits"."id"), 0);--> statement-breakpoint
UPDATE "api_keys" SET "stored_bytes" = "held"."bytes" FROM (
	SELECT "key_id", sum("size") AS "bytes"
	FROM (SELECT "key_id", "size" FROM "watches" UNION ALL SELECT "key_id", "size" FROM "audits") AS "stored" GROUP BY 1
) AS "held" WHERE "held"."key_id" = "api_keys"."id";--> statement-breakpoint
UPDATE "api_keys" SET "scans" = "made"."scans" FROM (
	SELECT "key_id", count(*) AS "scans" FROM "charges" WHERE "expires_at" IS NULL AND "id" NOT LIKE 'watch%' GROUP BY 1
) AS "made" WHERE "made"."key_id" = "api_keys"."id";
