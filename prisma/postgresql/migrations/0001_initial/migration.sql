-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "label" TEXT,
    "settings" TEXT NOT NULL,
    "script" TEXT NOT NULL,
    "turnSeconds" INTEGER,
    "hostTokenHash" TEXT,
    "creationKey" TEXT,
    "createdAt" BIGINT NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Player" (
    "gameId" TEXT NOT NULL,
    "id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "bot" TEXT,
    "tokenHash" TEXT,
    "score" BIGINT NOT NULL,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("gameId","id")
);

-- CreateTable
CREATE TABLE "Action" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "lastSeq" INTEGER NOT NULL,
    "at" BIGINT NOT NULL,
    "entry" TEXT NOT NULL,

    CONSTRAINT "Action_pkey" PRIMARY KEY ("gameId","version")
);

-- CreateTable
CREATE TABLE "Receipt" (
    "gameId" TEXT NOT NULL,
    "keyHash" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "firstVersion" INTEGER NOT NULL,
    "lastVersion" INTEGER NOT NULL,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("gameId","keyHash")
);

-- CreateTable
CREATE TABLE "Clock" (
    "gameId" TEXT NOT NULL,
    "dueAt" BIGINT NOT NULL,

    CONSTRAINT "Clock_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "progress" DOUBLE PRECISION NOT NULL,
    "runner" TEXT,
    "leaseUntil" BIGINT NOT NULL,
    "result" TEXT,

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentEntry" (
    "tournamentId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "strategy" TEXT NOT NULL,

    CONSTRAINT "TournamentEntry_pkey" PRIMARY KEY ("tournamentId","position")
);

-- CreateTable
CREATE TABLE "Setting" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE UNIQUE INDEX "Game_creationKey_key" ON "Game"("creationKey");

-- CreateIndex
CREATE INDEX "Game_label_id_idx" ON "Game"("label", "id");

-- CreateIndex
CREATE INDEX "Clock_dueAt_idx" ON "Clock"("dueAt");

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Action" ADD CONSTRAINT "Action_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Receipt" ADD CONSTRAINT "Receipt_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Clock" ADD CONSTRAINT "Clock_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentEntry" ADD CONSTRAINT "TournamentEntry_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;
