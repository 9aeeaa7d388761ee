BEGIN TRANSACTION;
CREATE TABLE bookmarks (
            id INTEGER PRIMARY KEY,
            play INTEGER NOT NULL REFERENCES plays,
            milliseconds INTEGER NOT NULL CHECK (typeof(milliseconds) = 'integer'),
            change TEXT NOT NULL);
INSERT INTO "bookmarks" VALUES(1,4,8500,'[[[2,4,0],[3,0,320]],[]]');
CREATE TABLE drafts (
            name TEXT PRIMARY KEY CHECK (typeof(name) = 'text'),
            version TEXT NOT NULL CHECK (typeof(version) = 'text'),
            grid TEXT NOT NULL);
INSERT INTO "drafts" VALUES('paper','1','[[{},{}],[{"across":7},0]]');
CREATE TABLE extras (
            play INTEGER PRIMARY KEY REFERENCES plays,
            revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer'),
            last_move TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            state TEXT NOT NULL);
INSERT INTO "extras" VALUES(5,0,'','{"format":"kakuro","version":1,"grid":[[{},{"down":4},{"down":9},{},{"down":3},{"down":16}],[{"across":3},0,0,{"across":8},0,0],[{"across":10},0,0,{"across":11},0,0]]}','{"digits":[1,2,0,0,0,0,0,0],"notes":[0,0,0,0,0,0,0,0],"struck":[],"status":"unique","solution":"12173729","mistakes":0,"hints":0}');
CREATE TABLE identities (
            play INTEGER PRIMARY KEY REFERENCES plays,
            name TEXT NOT NULL CHECK (typeof(name) = 'text'));
INSERT INTO "identities" VALUES(1,'1-42000');
INSERT INTO "identities" VALUES(2,'7d83669e53ab8fc5483533b0');
INSERT INTO "identities" VALUES(3,'93ea6b91eedac69369278d7c');
INSERT INTO "identities" VALUES(4,'4-8000');
INSERT INTO "identities" VALUES(5,'d644e499bf335955eaea9587');
CREATE TABLE moves (
            id INTEGER PRIMARY KEY,
            play INTEGER NOT NULL REFERENCES plays,
            milliseconds INTEGER NOT NULL CHECK (typeof(milliseconds) = 'integer'),
            change TEXT NOT NULL);
INSERT INTO "moves" VALUES(1,4,8500,'[[[2,4,0],[3,0,320]],[]]');
INSERT INTO "moves" VALUES(2,4,9000,'[[],[[1,40]]]');
INSERT INTO "moves" VALUES(3,5,3000,'[[[0,1,0]],[]]');
INSERT INTO "moves" VALUES(4,5,3000,'[[[1,2,0]],[]]');
CREATE TABLE plays (
            id INTEGER PRIMARY KEY,
            source TEXT NOT NULL,
            rows INTEGER NOT NULL CHECK (typeof(rows) = 'integer'),
            cols INTEGER NOT NULL CHECK (typeof(cols) = 'integer'),
            milliseconds INTEGER NOT NULL CHECK (typeof(milliseconds) = 'integer'),
            solved INTEGER NOT NULL CHECK (solved IN (0, 1)));
INSERT INTO "plays" VALUES(1,'level:1',6,6,42000,1);
INSERT INTO "plays" VALUES(2,'level:2',6,6,0,0);
INSERT INTO "plays" VALUES(3,'daily:2026-12-25',8,8,0,0);
INSERT INTO "plays" VALUES(4,'',3,3,9000,0);
INSERT INTO "plays" VALUES(5,'',3,6,3000,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('mistakes','hide');
INSERT INTO "settings" VALUES('theme','dark');
INSERT INTO "settings" VALUES('timer','on');
CREATE TABLE slots (
            name TEXT PRIMARY KEY CHECK (name IN ('level', 'daily', 'other')),
            play INTEGER NOT NULL REFERENCES plays,
            revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer'),
            last_move TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            state TEXT NOT NULL);
INSERT INTO "slots" VALUES('level',2,1,'','{"format":"kakuro","version":1,"grid":[[{},{},{},{},{"down":9},{"down":4}],[{},{},{},{"across":3,"down":14},0,0],[{},{"down":14},{"across":17,"down":23},0,0,0],[{"across":22},0,0,0,0,{}],[{"across":15},0,0,{},{},{}],[{"across":7},0,0,{},{},{}]]}','{"digits":[5,0,0,0,0,0,0,0,0,0,0,0,0],"notes":[0,0,0,0,0,0,0,0,0,0,0,0,0],"status":"unique","solution":"2186378616916","mistakes":1,"hints":0}');
INSERT INTO "slots" VALUES('daily',3,1,'','{"format":"kakuro","version":1,"grid":[[{},{},{"down":7},{"down":8},{},{},{},{}],[{},{"across":12},0,0,{"down":13},{"down":18},{},{}],[{},{"across":19},0,0,0,0,{},{}],[{},{},{},{"across":8},0,0,{"down":3},{"down":8}],[{},{},{},{"down":14},{"across":6,"down":6},0,0,0],[{},{"down":4},{"across":20,"down":7},0,0,0,0,0],[{"across":20},0,0,0,0,{},{},{}],[{"across":3},0,0,{},{},{},{},{}]]}','{"digits":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"notes":[4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"status":"unique","solution":"5721796232162417358412","mistakes":0,"hints":0}');
INSERT INTO "slots" VALUES('other',4,6,'','{"format":"kakuro","version":1,"grid":[[{},{"down":4},{"down":9}],[{"across":3},1,0],[{"across":10},0,0]]}','{"digits":[1,0,4,0],"notes":[0,0,0,320],"struck":[[1,40]],"status":"unique","solution":"1237","mistakes":1,"hints":1}');
CREATE INDEX moves_by_play ON moves (play);
COMMIT;
PRAGMA user_version = 2;
