package session

import (
	"iter"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

// Status is how a session stands, for the screen and for scripts.
type Status struct {
	State            State
	AwaitingApproval bool // while Searching: the leader is being asked to let this machine in
	Problem          Problem
	LoadProgress     fixed.Num // the share of the snapshot received, while Loading
	EndReason        EndReason // why, once Ended
	RemoteProtocol   uint16    // the other side's protocol, if Ending is OtherVersion

	Session uint64 // tells this session from every other
	Hosting bool
	Party   PartyState
	// OthersFinished says that this side plays on in a run that is over for the rest. It joins them when the run ends.
	OthersFinished bool

	// These are of this machine's players, by index.
	Seats    []world.SeatID                   // empty until the first is seated; any other may be NoSeat
	Players  [world.MaxLocalPlayers]world.Key // seated or waiting; zero where the index is free
	Refusals [world.MaxLocalPlayers]error     // why one who was waiting got no seat; fit to show

	link.Quality                                // of the link to the host; on the host, of its worst link
	Links           [data.MaxSeats]link.Quality // between each seat and the host
	PredictionDepth fixed.Ticks                 // how far the predicted world is ahead of the confirmed
	InputDelay      fixed.Ticks

	// Totals since the start.
	Inputs, LateInputs int // own ticks that a host expected, and those that missed it
	Resyncs            int // checksum mismatches mended
	Steps              int // ticks run, confirmed or predicted
	BytesIn, BytesOut  int // payload, without WebRTC's headers
}

// State is how far a machine is in, or out of, a session.
type State uint8

const (
	Searching    State = iota // for the code's host
	Connecting                // to the host that answered
	Loading                   // the rules and the world
	Playing                   // on whichever screen the world says
	Reconnecting              // the host has gone quiet, and the world waits
	CutOff                    // nobody can be heard; the machine plays on alone, and keeps looking
	Ended
)

// EndReason is why a session is over for this machine.
type EndReason uint8

const (
	Left         EndReason = iota // by choice
	Idled                         // removed for being AFK
	NotFound                      // nobody answered for the code
	NoRoute                       // a host answered, but no link could be made
	Full                          // the lobby has no seat to spare
	OtherVersion                  // the host speaks another protocol
	Refused                       // the host would not seat this player, or sent what cannot be played
	Locked                        // the lobby takes no newcomers
	Kicked                        // by the leader; the player may join again
	Banned                        // by the leader, for the rest of the session
	TooSlow                       // this machine cannot run the ticks as fast as they come
	LinkTooSlow                   // a newcomer's link cannot carry the world and the stream
	Duplicate                     // another machine in the session has this player's key
	NeedsCode                     // it asked to join a host that has nobody to ask
	Declined                      // it asked to join, and the leader said no
	Unanswered                    // it asked to join, and the leader did not decide in time
)

// PartyState is whether the session's machines play in one world.
type PartyState uint8

const (
	Together PartyState = iota
	Split               // others play on under another host, whom this side cannot reach or join
	Reunited            // for a few seconds after a split has ended
)

// NoSeat stands in Status.Seats for a player who has left or is still waiting, when a later one is seated.
const NoSeat world.SeatID = data.MaxSeats

// Seat is where one of this machine's players sits.
func (s *Status) Seat(player int) (id world.SeatID, seated bool) {
	if player < 0 || player >= len(s.Seats) {
		return NoSeat, false
	}
	return s.Seats[player], s.Seats[player] != NoSeat
}

// SeatedPlayers is the index and the seat of each of this machine's players who has one.
func (s *Status) SeatedPlayers() iter.Seq2[int, world.SeatID] {
	return func(yield func(int, world.SeatID) bool) {
		for player, id := range s.Seats {
			if id != NoSeat && !yield(player, id) {
				return
			}
		}
	}
}
