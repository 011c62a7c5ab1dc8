-- CreateTable
CREATE TABLE "room_keys" (
    "hash" TEXT NOT NULL,
    "room" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "room_keys_pkey" PRIMARY KEY ("hash")
);

-- CreateIndex
CREATE INDEX "room_keys_room_idx" ON "room_keys"("room");
