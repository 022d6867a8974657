import type { ChaseView, RaceView, StartChase, StartRace } from "../../net/protocol";

export type Track = ChaseView | RaceView;
export type TrackSetup = StartChase | StartRace;
