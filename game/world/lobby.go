package world

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// Lobby is the players and the settings. It is replicated like the run, so the host can change on any screen.
type Lobby struct {
	Settings   Settings
	Admission  Admission
	Seats      [data.MaxSeats]Seat
	WaitingFor SeatSet // the run has stopped for these players, and their seats go to nobody else
	Host       Key     // the machine that orders the frames
	Successor  Key     // the machine that will host from the next frame, or zero
	Server     Key     // the dedicated server that opened the lobby, or zero
	Leader     Key     // the machine that was last made leader, or zero
	JoinCount  uint32  // how many players have taken a seat
	RunCount   uint32  // how many runs have begun
	// ContinueID is a random number for each time that a saved run is continued. It is 0 in a session that began in the lobby.
	ContinueID uint32
	// RematchAt is the tick at which a rematch that the leader has called starts, or 0.
	RematchAt fixed.Ticks
}

type Settings struct {
	Mode             data.ModeID
	data.MatchRules       // the game type's, unless the leader has changed them
	Title            Name // the name of saved match rules
	Map              data.MapID
	Tier             data.TierID
	MaxPlayers       uint8
	Visibility       Visibility
	DropIn           DropIn
	DoubleTime       bool
	Bots             bool   // they take the empty seats when a run begins
	BossRevives      bool   // a boss's death brings the dead back
	Seed             uint64 // of the first run; each later one adds 1
	AutoStartPlayers uint8  // a run starts by itself when this many are ready; 0 is never

	// A run with either of these is practice, and pays nothing.
	StartAt      fixed.Ticks
	Invulnerable bool
}

func DefaultSettings(rules *data.Rules, mode data.ModeID) Settings {
	dropIn := DropInAnyTime
	if rules.Modes[mode].Goal == data.Survive { // a late newcomer could not catch up
		dropIn = DropInMiddle
	}
	return Settings{
		Mode:       mode,
		MatchRules: rules.Modes[mode].MatchRules,
		Map:        rules.Modes[mode].Map.ID,
		MaxPlayers: rules.Modes[mode].DefaultSeats(),
		Visibility: FriendsOnly,
		DropIn:     dropIn,
	}
}

func (s *Settings) IsPractice() bool { return s.StartAt > 0 || s.Invulnerable }

// UnlocksAllClasses reports whether a player may pick a class that they have not earned.
func (s *Settings) UnlocksAllClasses(rules *data.Rules) bool {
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

func (l *Lobby) SeatsWhere(predicate func(*Seat) bool) SeatSet {
	var set SeatSet
	for id := range SeatID(data.MaxSeats) {
		if predicate(&l.Seats[id]) {
			set |= id.AsSet()
		}
	}
	return set
}

func (l *Lobby) OccupiedSeats() SeatSet { return l.SeatsWhere((*Seat).IsOccupied) }

func (l *Lobby) HumanSeats() SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.IsOccupied() && !s.Bot })
}

func (l *Lobby) SeatsOf(machine Key) SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.IsOccupied() && s.Machine == machine })
}

// FirstJoined is the seat of the set that joined first. The set must not be empty.
func (l *Lobby) FirstJoined(set SeatSet) SeatID {
	earliest := set.Nth(0)
	for id := range set.All() {
		if l.Seats[id].JoinOrder < l.Seats[earliest].JoinOrder {
			earliest = id
		}
	}
	return earliest
}

// IsLeader reports whether a seat chooses the settings and starts runs: the host's first player. On a server it is whoever was
// made leader, or else joined first.
func (l *Lobby) IsLeader(id SeatID) bool {
	leader, isSeated := l.LeaderSeat()
	return isSeated && leader == id
}

// LeaderSeat reports false if the lobby is empty.
func (l *Lobby) LeaderSeat() (id SeatID, isSeated bool) {
	candidates := cmp.Or(l.SeatsOf(l.Host), l.SeatsOf(l.Leader)&l.HumanSeats(), l.HumanSeats(), l.OccupiedSeats())
	if candidates == 0 {
		return 0, false
	}
	return l.FirstJoined(candidates), true
}

// IsDedicated reports whether the lobby is a server's, even while a player hosts in its place.
func (l *Lobby) IsDedicated() bool { return l.Server != Key{} }

// HasMachine reports whether a machine belongs in the session: it has a seat, or is the server.
func (l *Lobby) HasMachine(machine Key) bool {
	return machine != Key{} && (machine == l.Server || l.SeatsOf(machine) != 0)
}

// AllReady reports whether the leader may start a run.
func (l *Lobby) AllReady() bool { return l.UnreadySeats() == 0 }

// SubstituteBots is the bots that fill empty seats. They have no machine: the current host controls them.
func (l *Lobby) SubstituteBots() SeatSet { return l.SeatsOf(Key{}) }

// seatHeldBy is the seat that a player sits in or that is kept for them, or else empty.
func (l *Lobby) seatHeldBy(player Key) SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.Presence != Vacant && s.Key == player })
}

// SeatsUnavailableTo is the seats that count against the limit on players, for one who wants to join.
func (w *World) SeatsUnavailableTo(player Key) SeatSet {
	taken := w.OccupiedSeats() &^ w.SubstituteBots()
	if own := w.seatHeldBy(player); own != 0 {
		return taken &^ own
	}
	return taken | w.WaitingFor | w.ReservedSeats()
}

// SeatFor picks a seat for a player. It prefers their own kept seat, then a vacant one, a substitute bot's, one kept for a player
// who left, and last one kept for a disconnected player. It reports false if the lobby is full.
func (w *World) SeatFor(player Key) (SeatID, bool) {
	if w.SeatsUnavailableTo(player).Count() >= int32(w.Settings.MaxPlayers) {
		return 0, false
	}
	offered, free := SeatSet(1<<w.Settings.MaxPlayers-1), ^w.OccupiedSeats()&^w.ReservedSeats()
	vacant := w.SeatsWhere(func(s *Seat) bool { return s.Presence == Vacant })
	return cmp.Or(w.seatHeldBy(player), vacant&offered, w.SubstituteBots(), offered&free&^w.DisconnectedSeats(), free&^w.WaitingFor).Nth(0), true
}

// TeamSeats is the occupied seats on the same side as this one, itself included.
func (l *Lobby) TeamSeats(id SeatID) SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.IsOccupied() && s.Team == l.Seats[id].Team })
}

// MaxBans is how many banned machines a lobby keeps. The oldest ban is dropped.
const MaxBans = 16

// publicListingDelay is shorter than a public listing takes to appear, and longer than cycling past the setting takes.
const publicListingDelay = fixed.Second

// Admission controls who may join. It is part of the lobby, so it survives a change of host.
type Admission struct {
	Code        InviteCode // zero until the leader replaces the one that the session began with
	Locked      bool
	PublicTicks fixed.Ticks        // consecutive ticks spent public; it sticks once it reaches publicListingDelay
	Members     [data.MaxSeats]Key // the machines that a locked lobby still admits
	Kicks       [data.MaxSeats]Key // the machines that must not rejoin automatically
	Bans        [MaxBans]Key
}

type InviteCode [10]byte

// TrackVisibility is called once a tick.
func (a *Admission) TrackVisibility(visibility Visibility) {
	switch {
	case a.WasPublic():
	case visibility == Public:
		a.PublicTicks++
	default:
		a.PublicTicks = 0
	}
}

// MarkPublic is for a lobby that begins as public, or with a code that has been listed.
func (a *Admission) MarkPublic() { a.PublicTicks = publicListingDelay }

// WasPublic reports whether the lobby may ever have been in the public list.
func (a *Admission) WasPublic() bool { return a.PublicTicks >= publicListingDelay }

func (a *Admission) Ban(machine Key) { pushKey(a.Bans[:], machine) }

func (a *Admission) IsBanned(machine Key) bool { return containsKey(a.Bans[:], machine) }

func (a *Admission) Kick(machine Key) { pushKey(a.Kicks[:], machine) }

func (a *Admission) ClearKick(machine Key) { removeKey(a.Kicks[:], machine) }

// Pardon is for a machine that hosts its own saved copy of a run from which it was expelled.
func (a *Admission) Pardon(machine Key) {
	a.ClearKick(machine)
	removeKey(a.Bans[:], machine)
}

func (a *Admission) KickedOrBanned(machine Key) (how Departure, expelled bool) {
	if a.IsBanned(machine) {
		return Banned, true
	}
	return Kicked, containsKey(a.Kicks[:], machine)
}

func (a *Admission) IsLockedOut(machine Key) bool {
	return a.Locked && !containsKey(a.Members[:], machine)
}

func (a *Admission) RemoveMember(machine Key) { removeKey(a.Members[:], machine) }

func containsKey(keys []Key, key Key) bool { return key != Key{} && slices.Contains(keys, key) }

// pushKey puts a key first, in place of the first gap or else of the oldest.
func pushKey(keys []Key, key Key) {
	if containsKey(keys, key) {
		return
	}
	if gap := slices.Index(keys, Key{}); gap >= 0 {
		keys = keys[:gap+1]
	}
	copy(keys[1:], keys)
	keys[0] = key
}

func removeKey(keys []Key, key Key) {
	for i := range keys {
		if keys[i] == key {
			keys[i] = Key{}
		}
	}
}
