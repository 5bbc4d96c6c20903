-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN "interruptions" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "HandIn" ADD COLUMN "interruptions" INTEGER NOT NULL DEFAULT 0;
