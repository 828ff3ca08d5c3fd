package world

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
)

// Lobby is who plays, and what. It is replicated like the run, so the host can change on any screen.
type Lobby struct {
	Settings Settings
	Door     Door
	Seats    [data.MaxSeats]Seat
	Awaited  SeatSet // the run has stopped for these players, and their seats go to nobody else
	Host     Key     // the machine that puts the frames in order
	Heir     Key     // the one that is to host from the next frame on, or zero
	Server   Key     // the dedicated server that opened the lobby, or zero
	Leader   Key     // the machine that was last handed the lead, or zero
	Joins    uint32  // how many players have taken a seat
	Runs     uint32  // how many runs have begun
}

// Settings is what the lobby's leader chooses.
type Settings struct {
	Mode        data.ModeID
	data.Terms       // the game type's, unless the leader has changed them
	Title       Name // of terms that were saved under a name of their own
	Map         data.MapID
	Tier        data.TierID
	MaxPlayers  uint8
	Visibility  Visibility
	DropIn      DropIn
	DoubleTime  bool
	Bots        bool   // they take the empty seats when a run begins
	BossRevives bool   // a boss's death brings the dead back
	Seed        uint64 // of the first run; each later one adds 1
	StartWith   uint8  // a run starts by itself when this many are ready; 0 is never

	// A run with either of these is practice, and pays nothing.
	StartAt      fixed.Ticks
	Invulnerable bool
}

// DefaultSettings is a new lobby for a game type.
func DefaultSettings(rules *data.Rules, mode data.ModeID) Settings {
	dropIn := DropInAnyTime
	if !rules.Modes[mode].IsContest() {
		dropIn = DropInMiddle
	}
	return Settings{
		Mode:       mode,
		Terms:      rules.Modes[mode].Terms,
		Map:        rules.Modes[mode].Map.ID,
		MaxPlayers: rules.Modes[mode].MaxPlayers,
		Visibility: FriendsOnly,
		DropIn:     dropIn,
	}
}

func (s *Settings) IsPractice() bool { return s.StartAt > 0 || s.Invulnerable }

// OpensEveryClass reports whether a player may pick a class that they have not earned.
func (s *Settings) OpensEveryClass(rules *data.Rules) bool {
	return s.IsPractice() || rules.Modes[s.Mode].Loadout.EvenClasses
}

// Visibility says who may find a lobby.
type Visibility uint8

const (
	Public Visibility = iota
	FriendsOnly
	Private
)

// DropIn says for how long a run takes newcomers.
type DropIn uint8

const (
	DropInNever DropIn = iota
	DropInEarly
	DropInMiddle
	DropInAnyTime
)

// SeatsWhere is the set of seats that pass a test.
func (l *Lobby) SeatsWhere(passes func(*Seat) bool) SeatSet {
	var set SeatSet
	for id := range SeatID(data.MaxSeats) {
		if passes(&l.Seats[id]) {
			set |= id.Only()
		}
	}
	return set
}

// Occupied is the seats of those in the session now.
func (l *Lobby) Occupied() SeatSet { return l.SeatsWhere((*Seat).Occupied) }

// Humans is the occupied seats that are not bots'.
func (l *Lobby) Humans() SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.Occupied() && !s.Bot })
}

// SeatsOf is the occupied seats that a machine moves.
func (l *Lobby) SeatsOf(machine Key) SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.Occupied() && s.Machine == machine })
}

// Earliest is the seat of the set that joined first. The set must not be empty.
func (l *Lobby) Earliest(set SeatSet) SeatID {
	earliest := set.Nth(0)
	for id := range set.All() {
		if l.Seats[id].Joined < l.Seats[earliest].Joined {
			earliest = id
		}
	}
	return earliest
}

// Leads reports whether a seat chooses the settings and starts runs: the host's first player. On
// a server it is whoever was handed the lead, or else joined first.
func (l *Lobby) Leads(id SeatID) bool {
	candidates := cmp.Or(l.SeatsOf(l.Host), l.SeatsOf(l.Leader)&l.Humans(), l.Humans(), l.Occupied())
	return candidates != 0 && l.Earliest(candidates) == id
}

// Dedicated reports whether the lobby is a server's, even while a player hosts in its place.
func (l *Lobby) Dedicated() bool { return l.Server != Key{} }

// Includes reports whether a machine belongs in the session: it has a seat, or is the server.
func (l *Lobby) Includes(machine Key) bool {
	return machine != Key{} && (machine == l.Server || l.SeatsOf(machine) != 0)
}

// AllReady reports whether the leader may start a run.
func (l *Lobby) AllReady() bool {
	for id := range l.Humans().All() {
		if !l.Seats[id].Ready && !l.Leads(id) {
			return false
		}
	}
	return true
}

// StandIns is the bots that fill empty seats. They have no machine: whoever hosts moves them.
func (l *Lobby) StandIns() SeatSet { return l.SeatsOf(Key{}) }

// heldBy is the seat that a player sits in or that is kept for them, or else empty.
func (l *Lobby) heldBy(player Key) SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.Presence != Vacant && s.Key == player })
}

// TakenFrom is the seats that count against the limit on players, for one who wants to join.
func (l *Lobby) TakenFrom(player Key) SeatSet {
	taken := l.Occupied() &^ l.StandIns()
	if own := l.heldBy(player); own != 0 {
		return taken &^ own
	}
	return taken | l.Awaited
}

// SeatFor is where a player would sit: in their own seat if it is still theirs, else in a vacant
// one, a stand-in's, or one that is kept for somebody who left, last of all by a lost link. It reports false if the lobby is full.
func (l *Lobby) SeatFor(player Key) (SeatID, bool) {
	if l.TakenFrom(player).Count() >= int32(l.Settings.MaxPlayers) {
		return 0, false
	}
	offered := SeatSet(1<<l.Settings.MaxPlayers - 1)
	vacant := l.SeatsWhere(func(s *Seat) bool { return s.Presence == Vacant })
	return cmp.Or(l.heldBy(player), vacant&offered, l.StandIns(), offered&^l.Occupied()&^l.LinkLost(), ^l.Occupied()&^l.Awaited).Nth(0), true
}

// TeamOf is the occupied seats on the same side as this one, itself included.
func (l *Lobby) TeamOf(id SeatID) SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.Occupied() && s.Team == l.Seats[id].Team })
}
