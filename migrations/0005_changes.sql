CREATE TABLE `changes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`kind` text NOT NULL,
	`at` integer NOT NULL,
	`changed_by` integer,
	`guest_id` integer,
	`target_id` integer,
	`old_name` text,
	`old_start` integer,
	`new_name` text,
	`new_start` integer,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`changed_by`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`guest_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`target_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `changes_by_server` ON `changes` (`server_id`);--> statement-breakpoint
CREATE INDEX `changes_by_author` ON `changes` (`changed_by`);--> statement-breakpoint
CREATE INDEX `changes_by_guest` ON `changes` (`guest_id`);--> statement-breakpoint
CREATE INDEX `changes_by_target` ON `changes` (`target_id`);--> statement-breakpoint
ALTER TABLE `players` ADD `linked_via` integer;--> statement-breakpoint
DROP TRIGGER `postings_never_change`;
--> statement-breakpoint
CREATE TRIGGER `postings_never_change`
BEFORE UPDATE OF `entry_id`, `seat`, `amount`, `hands`, `points`, `solos`, `account`, `counts_at`, `import_id` ON `postings`
BEGIN
	SELECT RAISE(ABORT, 'A posting never changes: book a reversal.');
END;
--> statement-breakpoint
-- Between two ids that count for the same player a posting may move, since that changes no balance.
CREATE TRIGGER `postings_keep_their_player` BEFORE UPDATE OF `player_id` ON `postings`
WHEN (SELECT coalesce(`linked_to`, `id`) FROM `players` WHERE `id` = old.`player_id`)
	IS NOT (SELECT coalesce(`linked_to`, `id`) FROM `players` WHERE `id` = new.`player_id`)
BEGIN
	SELECT RAISE(ABORT, 'A posting never changes: book a reversal.');
END;
