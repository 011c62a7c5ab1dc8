-- CreateTable
CREATE TABLE "rooms" (
    "code" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "started" BOOLEAN NOT NULL DEFAULT false,
    "due_at" TIMESTAMPTZ(3),

    CONSTRAINT "rooms_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "entries" (
    "room" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "entries_pkey" PRIMARY KEY ("room","seq")
);

-- CreateTable
CREATE TABLE "snapshots" (
    "room" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "snapshots_pkey" PRIMARY KEY ("room")
);

-- CreateTable
CREATE TABLE "finished_games" (
    "room" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "review" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "ended_at" TIMESTAMPTZ(3) NOT NULL,
    "unfinished" BOOLEAN NOT NULL,
    "format" SMALLINT NOT NULL,
    "summary" TEXT NOT NULL,
    "record" TEXT NOT NULL,

    CONSTRAINT "finished_games_pkey" PRIMARY KEY ("room","number")
);

-- CreateTable
CREATE TABLE "nodes" (
    "id" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "seen_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "nodes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "presence" (
    "room" TEXT NOT NULL,
    "node" TEXT NOT NULL,
    "members" TEXT NOT NULL,

    CONSTRAINT "presence_pkey" PRIMARY KEY ("room","node")
);

-- CreateTable
CREATE TABLE "socket_io_attachments" (
    "id" BIGSERIAL NOT NULL,
    "created_at" TIMESTAMPTZ DEFAULT CURRENT_TIMESTAMP,
    "payload" BYTEA,

    CONSTRAINT "socket_io_attachments_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "rooms_due_at_idx" ON "rooms"("due_at");

-- CreateIndex
CREATE INDEX "rooms_started_created_at_idx" ON "rooms"("started", "created_at");

-- CreateIndex
CREATE UNIQUE INDEX "finished_games_review_key" ON "finished_games"("review");

-- CreateIndex
CREATE INDEX "presence_node_idx" ON "presence"("node");

-- AddForeignKey
ALTER TABLE "entries" ADD CONSTRAINT "entries_room_fkey" FOREIGN KEY ("room") REFERENCES "rooms"("code") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "snapshots" ADD CONSTRAINT "snapshots_room_fkey" FOREIGN KEY ("room") REFERENCES "rooms"("code") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "finished_games" ADD CONSTRAINT "finished_games_room_fkey" FOREIGN KEY ("room") REFERENCES "rooms"("code") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "presence" ADD CONSTRAINT "presence_node_fkey" FOREIGN KEY ("node") REFERENCES "nodes"("id") ON DELETE CASCADE ON UPDATE CASCADE;
