ALTER TABLE `players` ADD `former_names` text;--> statement-breakpoint
CREATE INDEX `players_by_kind` ON `players` (`server_id`,`kind`);