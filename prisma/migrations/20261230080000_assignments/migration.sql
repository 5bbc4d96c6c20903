-- AlterTable
ALTER TABLE "HandIn" ADD COLUMN "assignmentId" TEXT;
ALTER TABLE "HandIn" ADD COLUMN "owner" TEXT;

-- CreateTable
CREATE TABLE "Assignment" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "title" TEXT NOT NULL,
    "lab" TEXT NOT NULL,
    "rubric" TEXT,
    "version" INTEGER NOT NULL,
    "rubricSince" INTEGER NOT NULL,
    "unsettled" INTEGER NOT NULL,
    "details" TEXT NOT NULL,
    "keyHash" TEXT,
    "requestHash" TEXT,
    "createdAt" BIGINT NOT NULL,
    "changedAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Sheet" (
    "assignmentId" TEXT NOT NULL PRIMARY KEY,
    "bytes" BLOB NOT NULL,
    CONSTRAINT "Sheet_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Round" (
    "assignmentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "handedBack" INTEGER,
    "summary" TEXT NOT NULL,

    PRIMARY KEY ("assignmentId", "number"),
    CONSTRAINT "Round_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Student" (
    "assignmentId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "markedIn" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "reasons" INTEGER NOT NULL,
    "partnerId" TEXT,
    "row" TEXT NOT NULL,

    PRIMARY KEY ("assignmentId", "id"),
    CONSTRAINT "Student_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Attempt" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "assignmentId" TEXT NOT NULL,
    "studentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "arrival" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "progress" REAL NOT NULL,
    "runner" TEXT,
    "leaseUntil" BIGINT NOT NULL,
    "interruptions" INTEGER NOT NULL DEFAULT 0,
    "turn" INTEGER NOT NULL,
    "result" TEXT,
    CONSTRAINT "Attempt_assignmentId_studentId_fkey" FOREIGN KEY ("assignmentId", "studentId") REFERENCES "Student" ("assignmentId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AttemptDocument" (
    "attemptId" TEXT NOT NULL PRIMARY KEY,
    "report" BLOB,
    "sources" BLOB,
    "verdicts" BLOB,
    "files" BLOB NOT NULL,
    CONSTRAINT "AttemptDocument_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Decision" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "assignmentId" TEXT NOT NULL,
    "studentId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "by" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "content" TEXT NOT NULL,
    "undoneBy" TEXT,

    PRIMARY KEY ("id", "position"),
    CONSTRAINT "Decision_assignmentId_studentId_fkey" FOREIGN KEY ("assignmentId", "studentId") REFERENCES "Student" ("assignmentId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Link" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "assignmentId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "studentId" TEXT,
    "createdAt" BIGINT NOT NULL,
    "expiresAt" BIGINT,
    CONSTRAINT "Link_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AssignmentReceipt" (
    "assignmentId" TEXT NOT NULL,
    "keyHash" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "answer" TEXT NOT NULL,

    PRIMARY KEY ("assignmentId", "keyHash"),
    CONSTRAINT "AssignmentReceipt_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Assignment_keyHash_key" ON "Assignment"("keyHash");

-- CreateIndex
CREATE INDEX "Student_assignmentId_partnerId_idx" ON "Student"("assignmentId", "partnerId");

-- CreateIndex
CREATE INDEX "Student_assignmentId_status_reasons_idx" ON "Student"("assignmentId", "status", "reasons");

-- CreateIndex
CREATE INDEX "Attempt_assignmentId_fingerprint_idx" ON "Attempt"("assignmentId", "fingerprint");

-- CreateIndex
CREATE INDEX "Attempt_status_turn_id_idx" ON "Attempt"("status", "turn", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Attempt_assignmentId_studentId_number_key" ON "Attempt"("assignmentId", "studentId", "number");

-- CreateIndex
CREATE INDEX "Decision_assignmentId_studentId_idx" ON "Decision"("assignmentId", "studentId");

-- CreateIndex
CREATE UNIQUE INDEX "Link_tokenHash_key" ON "Link"("tokenHash");

-- CreateIndex
CREATE INDEX "Link_assignmentId_idx" ON "Link"("assignmentId");

-- CreateIndex
CREATE INDEX "HandIn_assignmentId_owner_idx" ON "HandIn"("assignmentId", "owner");
