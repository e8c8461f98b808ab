DROP INDEX `entries_by_reversed`;--> statement-breakpoint
CREATE UNIQUE INDEX `entries_reversed_once` ON `entries` (`reverses`) WHERE reverses is not null and import_id is null;--> statement-breakpoint
CREATE INDEX `entries_by_reversed` ON `entries` (`reverses`) WHERE reverses is not null;--> statement-breakpoint
ALTER TABLE `imports` ADD `sheet` text;--> statement-breakpoint
ALTER TABLE `imports` ADD `part_of` integer REFERENCES imports(id);--> statement-breakpoint
ALTER TABLE `imports` DROP COLUMN `fingerprint`;