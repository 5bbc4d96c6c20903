-- CreateTable
CREATE TABLE "HandIn" (
    "id" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "progress" DOUBLE PRECISION NOT NULL,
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
    "result" TEXT,

    CONSTRAINT "HandIn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HandInDocument" (
    "handInId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "HandInDocument_pkey" PRIMARY KEY ("handInId","kind")
);

-- CreateIndex
CREATE UNIQUE INDEX "HandIn_keyHash_key" ON "HandIn"("keyHash");

-- CreateIndex
CREATE INDEX "HandIn_status_turn_idx" ON "HandIn"("status", "turn");

-- CreateIndex
CREATE INDEX "HandIn_label_id_idx" ON "HandIn"("label", "id");

-- AddForeignKey
ALTER TABLE "HandInDocument" ADD CONSTRAINT "HandInDocument_handInId_fkey" FOREIGN KEY ("handInId") REFERENCES "HandIn"("id") ON DELETE CASCADE ON UPDATE CASCADE;
