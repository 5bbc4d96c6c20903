-- AlterTable
ALTER TABLE "Link" ADD COLUMN     "launchedBy" TEXT;

-- CreateTable
CREATE TABLE "LtiPlatform" (
    "id" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "clientId" TEXT NOT NULL,
    "deploymentId" TEXT NOT NULL,
    "addresses" TEXT NOT NULL,

    CONSTRAINT "LtiPlatform_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiKey" (
    "id" TEXT NOT NULL,
    "jwk" TEXT NOT NULL,

    CONSTRAINT "LtiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiNonce" (
    "id" TEXT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    CONSTRAINT "LtiNonce_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiCourse" (
    "id" TEXT NOT NULL,
    "platformId" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "contextId" TEXT NOT NULL,
    "linkId" TEXT NOT NULL,
    "linkTitle" TEXT NOT NULL,
    "columnUrl" TEXT,
    "readsColumn" BOOLEAN NOT NULL,
    "rosterUrl" TEXT,
    "automatic" BOOLEAN NOT NULL,
    "releasedIn" INTEGER NOT NULL,
    "askedIn" INTEGER NOT NULL,
    "doneIn" INTEGER NOT NULL,
    "failures" INTEGER NOT NULL,
    "dueAt" BIGINT NOT NULL,
    "status" TEXT NOT NULL,
    "progress" DOUBLE PRECISION NOT NULL,
    "runner" TEXT,
    "leaseUntil" BIGINT NOT NULL,
    "interruptions" INTEGER NOT NULL DEFAULT 0,
    "result" TEXT,

    CONSTRAINT "LtiCourse_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiScore" (
    "assignmentId" TEXT NOT NULL,
    "studentId" TEXT NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "LtiScore_pkey" PRIMARY KEY ("assignmentId","studentId")
);

-- CreateIndex
CREATE UNIQUE INDEX "LtiPlatform_issuer_clientId_deploymentId_key" ON "LtiPlatform"("issuer", "clientId", "deploymentId");

-- CreateIndex
CREATE INDEX "LtiCourse_issuer_contextId_idx" ON "LtiCourse"("issuer", "contextId");

-- AddForeignKey
ALTER TABLE "LtiCourse" ADD CONSTRAINT "LtiCourse_id_fkey" FOREIGN KEY ("id") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiScore" ADD CONSTRAINT "LtiScore_assignmentId_studentId_fkey" FOREIGN KEY ("assignmentId", "studentId") REFERENCES "Student"("assignmentId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
