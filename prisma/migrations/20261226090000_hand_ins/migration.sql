-- CreateTable
CREATE TABLE "HandIn" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "status" TEXT NOT NULL,
    "progress" REAL NOT NULL,
    "runner" TEXT,
    "leaseUntil" BIGINT NOT NULL,
    "turn" INTEGER NOT NULL,
    "sender" TEXT,
    "filesHash" TEXT NOT NULL,
    "keyHash" TEXT,
    "requestHash" TEXT,
    "lab" TEXT,
    "label" TEXT,
    "student" TEXT,
    "createdAt" BIGINT NOT NULL,
    "result" TEXT
);

-- CreateTable
CREATE TABLE "HandInDocument" (
    "handInId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    PRIMARY KEY ("handInId", "kind"),
    CONSTRAINT "HandInDocument_handInId_fkey" FOREIGN KEY ("handInId") REFERENCES "HandIn" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "HandIn_keyHash_key" ON "HandIn"("keyHash");

-- CreateIndex
CREATE INDEX "HandIn_status_turn_idx" ON "HandIn"("status", "turn");

-- CreateIndex
CREATE INDEX "HandIn_label_id_idx" ON "HandIn"("label", "id");
