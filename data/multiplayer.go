package data

import "altair/data/fixed"

// PerPlayer is how much a multiplier grows with each player after the first.
type PerPlayer fixed.Num

// At is the multiplier for a party, whose size has a fraction while it eases up or down.
func (p PerPlayer) At(party fixed.Num) fixed.Num {
	return fixed.One + fixed.Num(p).Mul(party-fixed.One)
}

func (p *PerPlayer) UnmarshalText(text []byte) error { return (*fixed.Num)(p).UnmarshalText(text) }

// ByParty lists a value for one player, for two, and so on. The last also applies to larger parties.
type ByParty []fixed.Num

// At interpolates between party sizes.
func (b ByParty) At(party fixed.Num) fixed.Num {
	last := len(b) - 1
	lower := min(max(int(party.Floor())-1, 0), last)
	return b[lower] + (b[min(lower+1, last)] - b[lower]).Mul(party%fixed.One)
}

// FactorAt is At for an optional list of multipliers.
func (b ByParty) FactorAt(party fixed.Num) fixed.Num {
	if len(b) == 0 {
		return fixed.One
	}
	return b.At(party)
}

// Scaling is multiplayer/scaling.toml.
type Scaling struct {
	HP         PerPlayer
	Damage     PerPlayer
	Budget     PerPlayer
	XP         ByParty
	MaxEnemies ByParty     `toml:"max_enemies"`
	EaseDown   fixed.Ticks `toml:"ease_down" check:"positive"`
	EaseUp     fixed.Ticks `toml:"ease_up" check:"positive"`
}

// BossScaling is multiplayer/boss_scaling.toml.
type BossScaling struct {
	HP          PerPlayer
	DamageShare ByParty     `toml:"damage_share" check:"positive"`
	AggroWindow fixed.Ticks `toml:"aggro_span" check:"positive"`
	AggroRange  fixed.Num   `toml:"aggro_range"`
	Leash       fixed.Num
	FeedHPStep  fixed.Num `toml:"feed_every"`
	// SharedAimFrom is the party size from which players who stand together share one copy of an attack on each player.
	SharedAimFrom uint8 `toml:"shared_aim_from"`
}

// Distribution is multiplayer/spawn_distribution.toml.
type Distribution struct {
	TopThreatShare fixed.Num   `toml:"top_threat_share"`
	RankInterval   fixed.Ticks `toml:"rank_every"`
}

// Revival is multiplayer/revival.toml.
type Revival struct {
	DownedDuration     fixed.Ticks `toml:"downed_for" check:"positive"`
	Range              fixed.Num
	RescueDuration     fixed.Ticks `toml:"channel" check:"positive"`
	HP                 fixed.Num   `check:"positive,share"`
	Immunity           fixed.Ticks
	RescueMight        fixed.Num   `toml:"rescue_might"`
	RescueBuffDuration fixed.Ticks `toml:"rescue_for"`
	ChargeHP           fixed.Num   `toml:"charge_hp" check:"positive,share"`
}

// Economy is multiplayer/economy.toml.
type Economy struct {
	CoinChance        ByParty     `toml:"coin_chance"`
	AliveCoinInterval fixed.Ticks `toml:"alive_coin_per" check:"positive"`
	DeadCoinInterval  fixed.Ticks `toml:"dead_coin_per" check:"positive"`
	Clear             int32
	FirstClear        int32 `toml:"first_clear"`
	Beginner          int32
	BeginnerAfter     fixed.Ticks `toml:"beginner_after"`
	Carried           int32
	Milestones        []Milestone
}

// Milestone pays every player when the party's kills reach it.
type Milestone struct{ Kills, Coins int32 }

// Presence is multiplayer/presence.toml.
type Presence struct {
	ArrivalShield   fixed.Ticks `toml:"arrival_shield"`
	LevelsBehind    int32       `toml:"levels_behind"`
	CutOffShield    fixed.Ticks `toml:"cut_off_shield"`
	ShieldCooldown  fixed.Ticks `toml:"shield_rest"`
	LinkWait        fixed.Ticks `toml:"link_wait"`
	LinkWaitTotal   fixed.Ticks `toml:"link_wait_total"`
	EarlyWindow     fixed.Ticks `toml:"early_window"`
	MiddleWindow    fixed.Ticks `toml:"middle_window"`
	ResumeCountdown fixed.Ticks `toml:"resume_countdown"`
	StepAwayLimit   fixed.Ticks `toml:"step_away_limit"`
	AFKWarning      fixed.Ticks `toml:"afk_warning"`
	AFKFlag         fixed.Ticks `toml:"afk_flag" check:"positive"`
	AFKRemoval      fixed.Ticks `toml:"afk_removal" check:"positive"`

	ChoosingGrace    fixed.Ticks `toml:"choosing_grace"`
	RematchCountdown fixed.Ticks `toml:"rematch_countdown" check:"positive"`
}

// DoubleTime is multiplayer/double_time.toml.
type DoubleTime struct {
	HeroSpeed fixed.Num `toml:"hero_speed"`
	BossHP    fixed.Num `toml:"boss_hp" check:"positive"`
	FoodHeals fixed.Num `toml:"food_heals"`
	Coins     fixed.Num
}

// Camera is multiplayer/camera.toml.
type Camera struct {
	Width          fixed.Num `check:"positive"`
	Height         fixed.Num `check:"positive"`
	MinimapRadius  fixed.Num `toml:"minimap_radius" check:"positive"`
	PixelsPerMetre fixed.Num `toml:"pixels_per_metre" check:"positive"`
	Couch          Couch
}

// Couch is the view that the players of one machine share, and the tether between them.
type Couch struct {
	Near        fixed.Num
	Far         fixed.Num `check:"positive"`
	Zoom        fixed.Num `check:"positive"`
	TetherSlack fixed.Num `toml:"give"`
	TetherPull  fixed.Num `toml:"pull"`
}

// Duel is multiplayer/duel.toml: what the game types with aimed weapons share.
type Duel struct {
	ShieldRegenDelay fixed.Ticks `toml:"shield_rests"`  // after a hit
	ShieldRefill     fixed.Num   `toml:"shield_refill"` // a share of it, each second
	AssistWindow     fixed.Ticks `toml:"assist_within"`
	ForfeitAfter     fixed.Ticks `toml:"forfeit_after"` // once all of a team's opponents have left
	PickupRange      fixed.Num   `toml:"pickup_range"`
	TargetRadius     fixed.Num   `toml:"target_radius"` // of a hero, for aimed weapons
	DarkSight        fixed.Num   `toml:"dark_sight"`
}

// MaxPingBurst is the most pings that a rate limit may allow in one window.
const MaxPingBurst = 8

// Pings is multiplayer/ping_system.toml.
type Pings struct {
	Duration   fixed.Ticks `toml:"lasts"`
	Limit      uint8       `check:"positive"`
	Window     fixed.Ticks
	DoubleTap  fixed.Ticks `toml:"double_tap"`
	SnapRadius fixed.Num   `toml:"snap"`
}

// QuickChat is multiplayer/quick_chat.toml.
type QuickChat struct {
	Duration fixed.Ticks `toml:"lasts"`
	Messages []string

	LobbyDuration fixed.Ticks `toml:"lobby_lasts"`
	LobbyMessages []string    `toml:"lobby_messages"`
}

// Count is how many messages there are. Those of the lobby are numbered after those of a run.
func (q *QuickChat) Count() int { return len(q.Messages) + len(q.LobbyMessages) }

// Message is a message's text, and how long it is shown. The number must be below Count.
func (q *QuickChat) Message(number uint8) (text string, duration fixed.Ticks) {
	if inLobby := int(number) - len(q.Messages); inLobby >= 0 {
		return q.LobbyMessages[inLobby], q.LobbyDuration
	}
	return q.Messages[number], q.Duration
}
