package directory

import (
	"math"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/cryptobyte"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
	"altair/net/signalling"
)

// Source is a set of the places where a lobby was found.
type Source uint8

const (
	LAN Source = 1 << iota
	Friend
	Public
)

func (s Source) Has(source Source) bool { return s&source != 0 }

// Lobby is a host's description of its game. Every string from the host is validated by world.NewName, or is empty.
type Lobby struct {
	Code     signalling.InviteCode
	Protocol uint16
	Host     string // the leader's name; empty on a server with nobody in it

	// Mode and Tier are rule rows' names, to be translated as msg.Content. They are this build's own names where it
	// knows the keys, and otherwise the host's.
	Mode, Tier       string
	modeKey, tierKey string // empty for edited rules, and from older hosts

	// Title is the name that the leader saved the match rules under, or empty. It is never translated.
	Title string

	// Stage is this build's name for the stage. It is empty on a walled map, for edited rules, and if the key is unknown.
	Stage, stageKey string

	Players, Seats uint8 // substitute bots do not count, since they give up their seats
	Progress       Progress

	InRun bool
	Clock fixed.Ticks // of the run
	Pace  uint8       // how fast the clock goes: 0 in a pause, 2 in Double Time

	TakesNewcomers bool // newcomers play at once; false when the run's drop-in window has closed
	Locked         bool
	Edited         bool // the rules are not the built-in ones
	Dedicated      bool // the host has no player
	DoubleTime     bool
	Practice       bool // the run earns no coins

	ByRequest  bool // Code is not the invite code, and only lets a player ask the leader
	Unattended bool // with ByRequest: the host has no window, so a stranger is refused
}

func (l Lobby) IsFull() bool { return l.Players >= l.Seats }

func (l Lobby) IsOtherVersion() bool { return l.Protocol != link.Protocol }

// IsJoinable reports whether a stranger would be seated, if only to wait for the next run.
func (l Lobby) IsJoinable() bool {
	return !l.IsFull() && !l.Locked && !l.Unattended && !l.IsOtherVersion()
}

// ID identifies a listing for as long as one machine hosts it.
type ID [32]byte

// Listing is a lobby that was found.
type Listing struct {
	Lobby
	ID     ID
	Found  Source
	Friend world.Key // who hosts it, if Found has Friend
	// RoundTrip is the host's fastest response time, measured through a broker unless it is on the LAN. A direct link is
	// rarely slower. It is zero if unknown.
	RoundTrip time.Duration

	sentAt time.Time // when its last notice was sent
}

// Progress is the percentage of the shop's upgrade levels that a player has bought. For a lobby, it is the mean over its players.
type Progress uint8

const fullProgress Progress = 100

// UpgradeProgress measures a player's upgrades against these rules' shop.
func UpgradeProgress(rules *data.Rules, upgrades world.Upgrades) Progress {
	bought, sold := 0, 0
	levels := upgrades.ClampedToShop(rules).UpgradeLevels
	for i := range rules.Upgrades {
		bought, sold = bought+int(levels[i]), sold+len(rules.Upgrades[i].Costs)
	}
	return Progress(bought * int(fullProgress) / max(sold, 1))
}

// DescribeLobby summarises a host's world for its listing.
func DescribeLobby(w *world.World, code signalling.InviteCode) Lobby {
	players, settings := w.OccupiedSeats()&^w.SubstituteBots(), &w.Settings
	lobby := Lobby{
		Code: code, Protocol: link.Protocol,
		Players: uint8(players.Count()), Seats: settings.MaxPlayers,
		TakesNewcomers: true, Locked: w.Admission.Locked,
		Edited: w.RulesEdited, Dedicated: w.SeatsOf(w.Host) == 0,
	}
	if w.InRun() {
		settings = &w.Run.Settings
		lobby.InRun, lobby.Clock, lobby.TakesNewcomers = true, w.Run.Clock, w.IsDropInOpen()
		if !w.IsPaused() {
			lobby.Pace = uint8(w.TicksPerFrame())
		}
	}
	mode, tier := &w.Rules.Modes[settings.Mode], &w.Rules.Tiers[settings.Tier]
	lobby.Mode, lobby.Tier, lobby.Title = truncateName(mode.Name), truncateName(tier.Name), truncateName(settings.Title.String())
	if !lobby.Edited {
		lobby.modeKey, lobby.tierKey = mode.Key, tier.Key
		if stage := &w.Rules.Maps[settings.Map]; stage.IsStage() {
			lobby.Stage, lobby.stageKey = stage.Name, stage.Key
		}
	}
	lobby.DoubleTime, lobby.Practice = settings.DoubleTime, settings.IsPractice()

	total := int32(0)
	for id := range players.All() {
		total += int32(UpgradeProgress(w.Rules, w.Seats[id].Upgrades))
		if w.IsLeader(id) {
			lobby.Host = w.Seats[id].Name.String()
		}
	}
	lobby.Progress = Progress(total / max(players.Count(), 1))
	return lobby
}

// truncateName fits a name from the rules, which may be edited, to what a browser accepts.
func truncateName(text string) string {
	runes := []rune(strings.TrimSpace(text))
	name, _ := world.NewName(string(runes[:min(len(runes), world.MaxNameLength)])) // an invalid name becomes empty
	return name.String()
}

const (
	maxPace  = 2
	maxClock = math.MaxInt32 / 2 // leaves room to extrapolate
)

// Existing fields must keep their positions. A later version may append bytes and flags.

func (l *Lobby) flagFields() []*bool {
	return []*bool{&l.InRun, &l.TakesNewcomers, &l.Locked, &l.Edited, &l.Dedicated, &l.DoubleTime, &l.Practice, &l.ByRequest, &l.Unattended}
}

func (l Lobby) encode() []byte {
	var flags uint16
	for i, flag := range l.flagFields() {
		if *flag {
			flags |= 1 << i
		}
	}
	var b cryptobyte.Builder
	b.AddUint16(l.Protocol)
	b.AddUint16(flags)
	b.AddUint32(uint32(l.Clock))
	b.AddBytes([]byte{l.Players, l.Seats, uint8(l.Progress), l.Pace})
	for _, text := range []string{l.Code.String(), l.Host, l.Mode, l.Tier, l.modeKey, l.tierKey, l.stageKey, l.Title} {
		b.AddUint8(uint8(len(text)))
		b.AddBytes([]byte(text))
	}
	return b.BytesOrPanic() // nothing above can fail
}

func decodeLobby(body cryptobyte.String) (l Lobby, ok bool) {
	var flags uint16
	var clock uint32
	var code cryptobyte.String
	ok = body.ReadUint16(&l.Protocol) && body.ReadUint16(&flags) && body.ReadUint32(&clock) &&
		body.ReadUint8(&l.Players) && body.ReadUint8(&l.Seats) &&
		body.ReadUint8((*uint8)(&l.Progress)) && body.ReadUint8(&l.Pace) &&
		body.ReadUint8LengthPrefixed(&code) &&
		readName(&body, &l.Host) && readName(&body, &l.Mode) && readName(&body, &l.Tier)
	if !ok || clock > maxClock || l.Progress > fullProgress || l.Pace > maxPace ||
		l.Seats == 0 || max(l.Players, l.Seats) > data.MaxSeats {
		return Lobby{}, false
	}
	for i, flag := range l.flagFields() {
		*flag = flags&(1<<i) != 0
	}
	l.readRuleKeys(&body)
	readName(&body, &l.Title) // older hosts send none, and an invalid one is left empty
	var err error
	l.Clock = fixed.Ticks(clock)
	l.Code, err = signalling.ParseInviteCode(string(code))
	return l, err == nil
}

// readRuleKeys replaces the host's names with this build's. Older hosts send no keys.
func (l *Lobby) readRuleKeys(body *cryptobyte.String) {
	var modeKey, tierKey, stageKey cryptobyte.String
	if !body.ReadUint8LengthPrefixed(&modeKey) || !body.ReadUint8LengthPrefixed(&tierKey) {
		return
	}
	rules := data.BuiltIn()
	if i := slices.IndexFunc(rules.Modes, func(m data.Mode) bool { return m.Key == string(modeKey) }); i >= 0 {
		l.modeKey, l.Mode = rules.Modes[i].Key, rules.Modes[i].Name
	}
	if i := slices.IndexFunc(rules.Tiers, func(t data.Tier) bool { return t.Key == string(tierKey) }); i >= 0 {
		l.tierKey, l.Tier = rules.Tiers[i].Key, rules.Tiers[i].Name
	}
	if !body.ReadUint8LengthPrefixed(&stageKey) {
		return
	}
	if i := slices.IndexFunc(rules.Maps, func(m data.Map) bool { return m.Key == string(stageKey) }); i >= 0 {
		l.stageKey, l.Stage = rules.Maps[i].Key, rules.Maps[i].Name
	}
}

func readName(body *cryptobyte.String, into *string) bool {
	var text cryptobyte.String
	if !body.ReadUint8LengthPrefixed(&text) {
		return false
	}
	name, err := world.NewName(string(text))
	*into = name.String()
	return err == nil || len(text) == 0
}
