### The privacy policy. In English it is docs/privacy.md, word for word.
### `cargo xtask web` makes a page of these, in this order. A paragraph's id ends in a number.

privacy-title = Privacy
privacy-intro-1 = Tile Rotation shows no advertising and doesn't track you. It never asks for your name, email address or location.

privacy-device = On your device
privacy-device-1 = Your games, scores and settings are stored on your device. Your phone's backup, to Google or iCloud, may include them and your online player's secret key. So does a backup that you export.

privacy-online = Online play
privacy-online-1 = Some copies of the game have a server. They ask once, after your first ranked solve, before sending it any score. The switch “Post my scores” in Settings changes your answer. Your answer counts only for the server that asked, and playing a match is not an answer.
privacy-online-2 = Posting a score, looking for an opponent, or making or joining a match, creates a player: a random key and a made-up name. Looking at a leaderboard creates none. A code that carries your player to another device gives that device a key of its own, and the server keeps when it was added.
privacy-online-3 = A score is sent with its deal, design, turns and their times. The server checks the turns and keeps only a fingerprint of them, with the deal, score and rank, and when you posted your best scores. Anyone can see your made-up name and best scores.
privacy-online-4 = For a match it keeps the rules, moves, clocks, final boards, result, and when it began and you last played. Your opponent sees the match, your made-up name and whether you are there. When you look for an opponent, the server keeps that request for up to two weeks. It also keeps how much more often you have moved first than second, and for two days which of the games found for you went unplayed. Games found that way give you a rating, kept with your number of games and the time of the last. For each rated game the server keeps your opponent, the date, the number of moves and your change of rating, so that its operator can take back a cheat's games. Your opponents see your rating, and once you are on the ladder anyone can see it beside your made-up name.
privacy-online-5 = The server holds your IP address in memory, for up to a day, to limit abuse. It neither stores nor logs it. Whoever hosts the server or the web page may keep their own logs and backups. If you ask the web page to tell you of your moves, the server keeps the address and keys that your browser supplies, and your language. Each message goes, encrypted, through your browser's push service, such as Google's, Apple's, Mozilla's or Microsoft's, which learns when it was sent. Turning this off removes that record.

privacy-deleting = Deleting
privacy-deleting-1 = Your player, scores, rating and rated games stay until you choose “Delete my player” under Online, which removes them at once, for all your devices, and resigns your open matches. Uninstalling doesn't. Opponents keep your matches, without your name, but with the rating that you had. Their rated games no longer say that you were the opponent. Every match is removed within 30 days of its end.

privacy-stores = Game Center and Play Games
privacy-stores-1 = Copies from a store may connect to Apple's Game Center or Google's Play Games at launch. While you are signed in, your ranked scores go there too, under your profile. Those services collect their own data, including diagnostics, under Apple's or Google's privacy policy. Manage or delete it in your account with them.
