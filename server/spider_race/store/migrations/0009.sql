-- Null was the default, so it can't be told from a choice.
UPDATE site_rules SET body = replace(body, '"backup_every_h":null', '"backup_every_h":24');
