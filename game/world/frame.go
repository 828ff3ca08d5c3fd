package world

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// Frame is all that reaches the world from outside in one tick.
type Frame struct {
	Inputs   [data.MaxSeats]Input
	Commands []Command
}

func (f *Frame) Equal(other *Frame) bool {
	return f.Inputs == other.Inputs && slices.Equal(f.Commands, other.Commands)
}

// Input is one seat's controls in one tick, from a keyboard, a bot or the network alike. The zero
// value stands still.
type Input struct {
	Buttons  Buttons
	Move     Direction // with Moving
	Aim      Direction // with Aiming
	LagTicks uint8     // with Shooting: how many ticks late the player sees the other heroes
}

type Buttons uint8

const (
	Moving Buttons = 1 << iota
	Aiming
	Dashing
	Shooting
	Healing
	// AimsByMovement turns automatic aim off. Without Aiming, weapons then point the way that the hero last moved.
	AimsByMovement
)

// ButtonForSlot is the button for one of data.AimedWeaponSlots.
func ButtonForSlot(slot int) Buttons { return Dashing << slot }

// Direction is an angle in one byte.
type Direction uint8

// DirectionOf is the nearest direction to a vector's.
func DirectionOf(v fixed.Vec) Direction { return Direction((v.Angle() + 1<<7) >> 8) }

func (d Direction) Angle() fixed.Angle { return fixed.Angle(d) << 8 }

// Command is a one-off action. Its kind says which fields are set. The rules ignore a command that is invalid when it arrives.
type Command struct {
	Kind   CommandKind
	Seat   SeatID
	Number uint32 // counts the seat's own commands from 1; 0 in the host's

	Value    uint8
	Serial   uint32
	Pos      fixed.Vec
	Settings Settings
	Player   Player
	Machine  Key
	Code     InviteCode
}

type CommandKind uint8

// Player commands, for the sender's own seat.
const (
	SetClass  CommandKind = iota // Value
	SetReady                     // Value: 1 or 0
	Configure                    // Settings; the leader only
	StartRun                     // Value: 1 to start without those who are not ready; the leader only
	LeaveResults
	PickCard        // Serial, Value: the card's index
	BanishCard      // Serial, Value: the card's index
	RerollCards     // Serial
	SkipCards       // Serial
	CloseChest      // Serial
	PlacePing       // Pos
	FollowFriend    // Value: the seat that the player's wisp is to follow
	QuickChat       // Value: the message
	StepAway        // Value: 1, or 0 to come back
	VotePause       // Value: WithdrawVote, CastVote or CastVoteWithCountdown
	SetUpgrades     // Player.Upgrades, after a visit to the shop
	OfferFriendship // Player.Key: offer that player friendship
	SetVoice        // Value: 1 or 0
	EndMatch        // the leader only
	CallRematch     // the leader only
	ShuffleTeams    // the leader only
	EndWait         // the leader only: stop waiting for disconnected players
	GoOn            // Value: 1 for no countdown; the leader only: end the gathering of a continued run

	// For others at the same machine, on any screen.
	AddPlayer    // Player
	RemovePlayer // Player.Key

	// The leader only, on any screen.
	Kick         // Machine
	Ban          // Machine
	SetLocked    // Value: 1 or 0
	SetTeam      // Player.Key, Value: the team
	TransferHost // Machine: it is to host, or on a server to lead
	ChangeCode   // Code; ignored in a server's lobby, whose code is its address
)

// Host commands.
const (
	Join              CommandKind = iota + firstHostCommand // Player, Machine; the rules choose the seat
	Leave                                                   // Value: a Departure
	SetSilent                                               // Value: 1 or 0
	TakeOver                                                // Machine, Value: 1 if it hears nobody else
	RestoreServerHost                                       // the server is to host again
	RaiseMaxPlayers                                         // Value: the limit, which was lowered while someone was joining

	firstHostCommand CommandKind = 64
)

func (k CommandKind) IsHostOnly() bool { return k >= firstHostCommand }

// IsAdmin reports whether this is one of the leader's commands about admission, teams or hosting.
func (k CommandKind) IsAdmin() bool { return k >= Kick && k <= ChangeCode }

func (k CommandKind) ChangesLocalPlayers() bool { return k == AddPlayer || k == RemovePlayer }

// AffectsAdmission reports whether the command may change who has room in the lobby.
func (k CommandKind) AffectsAdmission() bool {
	return k == Configure || k.IsAdmin() || k.ChangesLocalPlayers()
}

// BoolToByte is the Value of a command that switches something on or off.
func BoolToByte(on bool) uint8 {
	if on {
		return 1
	}
	return 0
}
