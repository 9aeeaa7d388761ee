BEGIN TRANSACTION;
CREATE TABLE draft_labels (
            name TEXT PRIMARY KEY CHECK (typeof(name) = 'text'),
            title TEXT NOT NULL CHECK (typeof(title) = 'text'),
            time TEXT NOT NULL CHECK (typeof(time) = 'text'),
            earlier TEXT NOT NULL CHECK (typeof(earlier) = 'text'), author TEXT NOT NULL DEFAULT '');
INSERT INTO "draft_labels" VALUES('paper','For the club','2026-12-26T09:30','c4b4fdd9f825','');
INSERT INTO "draft_labels" VALUES('birthday','For Ann','2026-12-27T10:00','','Bo');
CREATE TABLE drafts (
            name TEXT PRIMARY KEY CHECK (typeof(name) = 'text'),
            version TEXT NOT NULL CHECK (typeof(version) = 'text'),
            grid TEXT NOT NULL, marks TEXT NOT NULL DEFAULT 'null');
INSERT INTO "drafts" VALUES('paper','','[[{},{}],[{"across":8},0]]','null');
INSERT INTO "drafts" VALUES('birthday','1','[[{},{"down":4},{"down":9}],[{"across":3},0,0],[{"across":10},0,0]]','{"r1c1":"outside","r1c2 down":"pinned","r3c1 across":"hidden"}');
CREATE TABLE examined (turn INTEGER NOT NULL CHECK (typeof(turn) = 'integer'));
INSERT INTO "examined" VALUES(13);
CREATE TABLE games (
    turn INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    key TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    source TEXT NOT NULL,
    rows INTEGER NOT NULL,
    cols INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    stage TEXT NOT NULL,
    title TEXT NOT NULL,
    time TEXT NOT NULL,
    work TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    state TEXT NOT NULL,
    bookmarks TEXT NOT NULL,
    log TEXT NOT NULL);
INSERT INTO "games" VALUES(7,2925378645,'a','a','',3,6,0,'paused','','','{"shape":["######","#..#..","#..#.."],"filled":0,"noted":1,"struck":0,"bookmarks":0}','https://puzz.link/p?kakuro/5/2/l-8n-bl493g3a','{"status":"unique","solution":"12173729","mistakes":0,"hints":0}','{}','[[0,0,-4]]');
INSERT INTO "games" VALUES(6,2065726124,'db11d034e2c7f8e092c663e7','db11d034e2c7f8e092c663e7','level:1',6,6,0,'opened','','','{"shape":["######","#..###","#...##","##...#","###...","####.."],"filled":0,"noted":0,"struck":0,"bookmarks":0}','https://puzz.link/p?kakuro/5/5/l9-..mc-.-8m9-.-6m..-gl493a','{"status":"unique","solution":"1236115231297","mistakes":0,"hints":0}','{}','[]');
INSERT INTO "games" VALUES(5,4189712047,'d138a7a6113cd5e75dc826c9','d138a7a6113cd5e75dc826c9','',3,3,4000,'won','','','{}','https://puzz.link/p?kakuro/2/2/n3333','{"status":"multiple","solution":null,"mistakes":0,"hints":0}','{}','[[4000,0,1],[4000,1,2],[4000,2,2],[4000,3,1]]');
INSERT INTO "games" VALUES(4,1739970388,'198d49a55cb6317547ebaed2','198d49a55cb6317547ebaed2','level:1',6,6,42000,'won','','','{}','https://puzz.link/p?kakuro/5/5/l9-..mc-.-8m9-.-6m..-gl493a','{"status":"unique","solution":"1236115231297","mistakes":0,"hints":0}','{}','[[42000,0,1],[42000,1,2],[42000,2,3],[42000,3,6],[42000,4,1],[42000,5,1],[42000,6,5],[42000,7,2],[42000,8,3],[42000,9,1],[42000,10,2],[42000,11,9],[42000,12,7]]');
INSERT INTO "games" VALUES(3,258286300,'8df657c1f6750e76317e10c0','8df657c1f6750e76317e10c0','',3,4,0,'opened','','','{"shape":["####","#...","#..."],"filled":0,"noted":0,"struck":0,"bookmarks":0}','https://puzz.link/p?kakuro/3/2/p4bgcj','{"status":"multiple","solution":null,"mistakes":0,"hints":0}','{}','[]');
INSERT INTO "games" VALUES(2,3423651936,'5b485460e3cdc5ac52be7e3e','5b485460e3cdc5ac52be7e3e','',3,6,0,'dismissed','','','{"shape":["######","#..#..","#..#.."],"filled":2,"noted":0,"struck":0,"bookmarks":0}','https://puzz.link/p?kakuro/5/2/l-8n-bl493g3a','{"status":"unique","solution":"12173729","mistakes":0,"hints":0}','{}','[[0,0,1],[0,1,2]]');
INSERT INTO "games" VALUES(1,3635509860,'89c98863f1fd4818f818b7a6','89c98863f1fd4818f818b7a6','',3,3,2000,'paused','Sunday paper','2026-12-25T08:00','{"shape":["###","#..","#.."],"filled":1,"noted":0,"struck":0,"bookmarks":1}','https://puzz.link/p?kakuro/2/2/n493a','{"status":"unique","solution":"1237","mistakes":0,"hints":0}','{"1":[2000,0,1]}','[[2000,0,1]]');
INSERT INTO "games" VALUES(10,4207528542,'94de08cbb045e9679ecc4280','94de08cbb045e9679ecc4280','daily:2026-12-25',8,8,30,'paused','','2026-12-27T10:00','{"shape":["########","##..####","##....##","####..##","#####...","###.....","#....###","#..#####"],"filled":1,"noted":0,"struck":0,"bookmarks":0}','https://puzz.link/p?kakuro/7/7/-cld-i-..-jn....-8l3-8-..e-66m4-7As...l.....78A3','{"status":"unique","solution":"5721796232162417358412","mistakes":0,"hints":1,"hints_seen":["3888a91d"]}','{}','[[10,{"hint":["fill",[20],"crossing"]}],[30,0,5]]');
INSERT INTO "games" VALUES(13,1244753478,'dcd69416ca51-2ef03480b675','dcd69416ca51-2ef03480b675','pack:first:1',3,3,0,'paused','','','{"shape":["###","#..","#.."],"filled":0,"noted":1,"struck":0,"bookmarks":0,"coloured":2}','https://puzz.link/p?kakuro/2/2/n6437','{"status":"unique","solution":"2143","mistakes":0,"hints":0}','{}','[[0,{"colours":[[0,"2"]]}],[0,1,-4,{"colours":[[1,"0001"]]}]]');
CREATE TABLE learnt (
            technique TEXT NOT NULL CHECK (typeof(technique) = 'text'),
            digit TEXT NOT NULL CHECK (typeof(digit) = 'text'),
            UNIQUE (technique, digit));
INSERT INTO "learnt" VALUES('crossing','ac5ea50c-0');
INSERT INTO "learnt" VALUES('combinations','ac5ea50c-0');
INSERT INTO "learnt" VALUES('crossing','4c2ab1b6-0');
INSERT INTO "learnt" VALUES('combinations','4c2ab1b6-0');
INSERT INTO "learnt" VALUES('last-square','4c2ab1b6-1');
INSERT INTO "learnt" VALUES('last-square','3809f695-1');
INSERT INTO "learnt" VALUES('no-repeats','3809f695-9');
CREATE TABLE outboxes (
            name TEXT PRIMARY KEY CHECK (typeof(name) = 'text'),
            serial INTEGER NOT NULL CHECK (typeof(serial) = 'integer'));
INSERT INTO "outboxes" VALUES('old',1);
INSERT INTO "outboxes" VALUES('tab',1);
INSERT INTO "outboxes" VALUES('3c6cb8db',2);
INSERT INTO "outboxes" VALUES('8eec934e',2);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('theme','dark');
CREATE INDEX games_by_turn ON games (turn);
CREATE INDEX games_by_stage ON games (stage, source);
COMMIT;
PRAGMA user_version = 8;
