BEGIN TRANSACTION;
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
INSERT INTO "plays" VALUES(4,'',3,3,8000,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('mistakes','hide');
INSERT INTO "settings" VALUES('theme','dark');
CREATE TABLE slots (
            name TEXT PRIMARY KEY CHECK (name IN ('level', 'daily', 'other')),
            play INTEGER NOT NULL REFERENCES plays,
            revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer'),
            last_move TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            state TEXT NOT NULL);
INSERT INTO "slots" VALUES('level',2,1,'','{"format":"kakuro","version":1,"grid":[[{},{},{},{},{"down":9},{"down":4}],[{},{},{},{"across":3,"down":14},0,0],[{},{"down":14},{"across":17,"down":23},0,0,0],[{"across":22},0,0,0,0,{}],[{"across":15},0,0,{},{},{}],[{"across":7},0,0,{},{},{}]]}','{"digits":[5,0,0,0,0,0,0,0,0,0,0,0,0],"notes":[0,0,0,0,0,0,0,0,0,0,0,0,0],"status":"unique","solution":"2186378616916","mistakes":1,"hints":0}');
INSERT INTO "slots" VALUES('daily',3,1,'','{"format":"kakuro","version":1,"grid":[[{},{},{"down":7},{"down":8},{},{},{},{}],[{},{"across":12},0,0,{"down":13},{"down":18},{},{}],[{},{"across":19},0,0,0,0,{},{}],[{},{},{},{"across":8},0,0,{"down":3},{"down":8}],[{},{},{},{"down":14},{"across":6,"down":6},0,0,0],[{},{"down":4},{"across":20,"down":7},0,0,0,0,0],[{"across":20},0,0,0,0,{},{},{}],[{"across":3},0,0,{},{},{},{},{}]]}','{"digits":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"notes":[4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"status":"unique","solution":"5721796232162417358412","mistakes":0,"hints":0}');
INSERT INTO "slots" VALUES('other',4,4,'','{"format":"kakuro","version":1,"grid":[[{},{"down":4},{"down":9}],[{"across":3},1,0],[{"across":10},0,0]]}','{"digits":[1,0,4,0],"notes":[0,0,0,320],"status":"unique","solution":"1237","mistakes":1,"hints":1}');
COMMIT;
PRAGMA user_version = 1;
