CREATE TABLE `entries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`book` text NOT NULL,
	`kind` text NOT NULL,
	`key` text,
	`at` integer NOT NULL,
	`counts_at` integer NOT NULL,
	`booked_by` integer,
	`evening_id` integer,
	`turn` integer,
	`import_id` integer,
	`reverses` integer,
	`corrects` integer,
	`pot` integer NOT NULL,
	`note` text,
	`rules` text,
	`result` text,
	`record` text,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`booked_by`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`evening_id`) REFERENCES `evenings`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`reverses`) REFERENCES `entries`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `entries_by_server` ON `entries` (`server_id`,`id`,`import_id`,`book`);--> statement-breakpoint
CREATE INDEX `reversals_by_server` ON `entries` (`server_id`,`reverses`) WHERE reverses is not null;--> statement-breakpoint
CREATE UNIQUE INDEX `entries_by_key` ON `entries` (`server_id`,`key`) WHERE key is not null;--> statement-breakpoint
CREATE UNIQUE INDEX `entries_by_reversed` ON `entries` (`reverses`) WHERE reverses is not null;--> statement-breakpoint
CREATE INDEX `entries_by_evening` ON `entries` (`evening_id`,`turn`,`pot`) WHERE evening_id is not null;--> statement-breakpoint
CREATE INDEX `entries_by_import` ON `entries` (`import_id`) WHERE import_id is not null;--> statement-breakpoint
CREATE INDEX `entries_by_booker` ON `entries` (`booked_by`) WHERE booked_by is not null;--> statement-breakpoint
CREATE TABLE `evenings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`place` text NOT NULL,
	`rules` text NOT NULL,
	`language` text NOT NULL,
	`opened_by` integer,
	`opened_at` integer NOT NULL,
	`ended_at` integer,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`opened_by`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `evenings_by_channel` ON `evenings` (`server_id`,`channel_id`);--> statement-breakpoint
CREATE INDEX `evenings_by_opener` ON `evenings` (`opened_by`);--> statement-breakpoint
CREATE INDEX `evenings_under_way` ON `evenings` (`server_id`) WHERE ended_at is null;--> statement-breakpoint
CREATE TABLE `postings` (
	`entry_id` integer NOT NULL,
	`seat` integer NOT NULL,
	`player_id` integer NOT NULL,
	`amount` integer NOT NULL,
	`hands` integer NOT NULL,
	`points` integer NOT NULL,
	`solos` integer NOT NULL,
	`account` text NOT NULL,
	`counts_at` integer NOT NULL,
	`import_id` integer NOT NULL,
	PRIMARY KEY(`entry_id`, `seat`),
	FOREIGN KEY (`entry_id`) REFERENCES `entries`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "whole_amount" CHECK(typeof(amount) = 'integer')
);
--> statement-breakpoint
CREATE INDEX `postings_by_player` ON `postings` (`player_id`,`entry_id`,`import_id`,`account`);--> statement-breakpoint
CREATE INDEX `postings_by_time` ON `postings` (`player_id`,`counts_at`,`entry_id`,`account`,`import_id`,`hands`,`amount`);--> statement-breakpoint
CREATE TABLE `imports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`checksum` text NOT NULL,
	`fingerprint` text NOT NULL,
	`state` text NOT NULL,
	`entries` integer NOT NULL,
	`at` integer NOT NULL,
	`booked_by` integer,
	`undone_at` integer,
	`undone_by` integer
);
--> statement-breakpoint
CREATE INDEX `imports_server` ON `imports` (`server_id`);--> statement-breakpoint
CREATE TABLE `players` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`user_id` text,
	`ordinal` integer,
	`linked_to` integer,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`linked_to`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `players_by_user` ON `players` (`server_id`,`user_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `players_by_ordinal` ON `players` (`server_id`,`ordinal`);--> statement-breakpoint
CREATE INDEX `players_by_link` ON `players` (`linked_to`) WHERE linked_to is not null;--> statement-breakpoint
CREATE TABLE `seasons` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`name` text,
	`started_at` integer NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `seasons_by_server` ON `seasons` (`server_id`,`started_at`);--> statement-breakpoint
CREATE TABLE `servers` (
	`id` text PRIMARY KEY NOT NULL,
	`rules` text,
	`language` text,
	`treasurer_role` text,
	`time_zone` text DEFAULT 'Europe/Berlin' NOT NULL,
	`unit` text DEFAULT 'pfennig' NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sheets` (
	`evening_id` integer PRIMARY KEY NOT NULL,
	`server_id` text NOT NULL,
	`line_up` text NOT NULL,
	`seated_after` integer NOT NULL,
	`touched_at` integer NOT NULL,
	`messages` text DEFAULT '{}' NOT NULL,
	FOREIGN KEY (`evening_id`) REFERENCES `evenings`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `sheets_by_server` ON `sheets` (`server_id`);--> statement-breakpoint
CREATE TABLE `tables` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`evening_id` integer NOT NULL,
	`state` text NOT NULL,
	`saved_at` integer NOT NULL,
	`messages` text DEFAULT '{}' NOT NULL,
	`closed` text,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`evening_id`) REFERENCES `evenings`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `tables_by_server` ON `tables` (`server_id`);--> statement-breakpoint
CREATE INDEX `tables_by_evening` ON `tables` (`evening_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `tables_by_channel` ON `tables` (`channel_id`) WHERE closed is null;--> statement-breakpoint
CREATE TABLE `parts` (
	`player_id` integer NOT NULL,
	`book` text NOT NULL,
	`import_id` integer NOT NULL,
	`contract` text NOT NULL,
	`role` text NOT NULL,
	`partner_id` integer NOT NULL,
	`contra` integer NOT NULL,
	`hands` integer NOT NULL,
	`won` integer NOT NULL,
	`amount` integer NOT NULL,
	`dealt` integer NOT NULL,
	`trumps` integer NOT NULL,
	`deck_trumps` integer NOT NULL,
	PRIMARY KEY(`player_id`, `book`, `import_id`, `contract`, `role`, `partner_id`, `contra`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `tallies` (
	`player_id` integer NOT NULL,
	`span` integer NOT NULL,
	`start` integer NOT NULL,
	`account` text NOT NULL,
	`import_id` integer NOT NULL,
	`amount` integer NOT NULL,
	`hands` integer NOT NULL,
	`points` integer NOT NULL,
	`solos` integer NOT NULL,
	PRIMARY KEY(`player_id`, `span`, `start`, `account`, `import_id`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
