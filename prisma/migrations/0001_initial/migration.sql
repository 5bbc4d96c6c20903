-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "label" TEXT,
    "settings" TEXT NOT NULL,
    "script" TEXT NOT NULL,
    "turnSeconds" INTEGER,
    "hostTokenHash" TEXT,
    "creationKey" TEXT,
    "createdAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Player" (
    "gameId" TEXT NOT NULL,
    "id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "bot" TEXT,
    "tokenHash" TEXT,
    "score" BIGINT NOT NULL,

    PRIMARY KEY ("gameId", "id"),
    CONSTRAINT "Player_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Action" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "lastSeq" INTEGER NOT NULL,
    "at" BIGINT NOT NULL,
    "entry" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "version"),
    CONSTRAINT "Action_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Receipt" (
    "gameId" TEXT NOT NULL,
    "keyHash" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "firstVersion" INTEGER NOT NULL,
    "lastVersion" INTEGER NOT NULL,

    PRIMARY KEY ("gameId", "keyHash"),
    CONSTRAINT "Receipt_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Clock" (
    "gameId" TEXT NOT NULL PRIMARY KEY,
    "dueAt" BIGINT NOT NULL,
    CONSTRAINT "Clock_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "status" TEXT NOT NULL,
    "progress" REAL NOT NULL,
    "runner" TEXT,
    "leaseUntil" BIGINT NOT NULL,
    "result" TEXT
);

-- CreateTable
CREATE TABLE "TournamentEntry" (
    "tournamentId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "strategy" TEXT NOT NULL,

    PRIMARY KEY ("tournamentId", "position"),
    CONSTRAINT "TournamentEntry_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Setting" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Game_creationKey_key" ON "Game"("creationKey");

-- CreateIndex
CREATE INDEX "Game_label_id_idx" ON "Game"("label", "id");

-- CreateIndex
CREATE INDEX "Clock_dueAt_idx" ON "Clock"("dueAt");
