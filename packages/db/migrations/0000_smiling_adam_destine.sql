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
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "audit_items" ADD CONSTRAINT "audit_items_audit_id_audits_id_fk" FOREIGN KEY ("audit_id") REFERENCES "public"."audits"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audits" ADD CONSTRAINT "audits_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."api_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_grants" ADD CONSTRAINT "credit_grants_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."api_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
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
CREATE INDEX "watches_key" ON "watches" USING btree ("key_id");