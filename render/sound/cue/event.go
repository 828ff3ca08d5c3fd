package cue

import (
	"cmp"

	"altair/data/fixed"
	"altair/game/world"
)

// A sound is at full gain within near of the listener, and gone at far.
const (
	near       = 250 * fixed.One
	far        = 1100 * fixed.One
	widestPan  = 0.8
	othersGain = 0.45 // a teammate's weapons must not drown one's own
)

// reach is who hears an event.
type reach uint8

const (
	nearby   reach = iota
	ownFirst       // nearby, and fainter if it is a friend's doing
	ownOnly
	everyone // at full gain, from its side
	flat     // at full gain, from nowhere
)

// sounds gives each kind of event its reach, and its cue unless that depends on the subject.
var sounds = map[world.EventKind]struct {
	cue   Name
	reach reach
}{
	world.PowerFired:    {"", ownFirst},
	world.EnemyHit:      {"hit", ownFirst},
	world.EnemyKilled:   {"kill", ownFirst},
	world.EnemyWoundUp:  {"", nearby},
	world.EnemyStruck:   {"", nearby},
	world.EnemyRose:     {"rise", nearby},
	world.HeroHurt:      {"hurt", ownOnly},
	world.HeroHealed:    {"healed", ownOnly},
	world.Collected:     {"", ownOnly},
	world.Pinged:        {"", everyone},
	world.Chatted:       {"chat", flat},
	world.RunBegan:      {"sting/start", flat},
	world.RunEnded:      {"", flat},
	world.ClearEarned:   {"sting/dawn", flat},
	world.PlayerJoined:  {"player/joined", flat},
	world.PlayerLeft:    {"player/left", flat},
	world.HeroArrived:   {"arrived", nearby},
	world.LeveledUp:     {"level-up", ownOnly},
	world.AbilityGained: {"learned", ownOnly},
	world.Evolved:       {"evolved", ownFirst},
	world.MinionsRaised: {"host-raised", ownFirst},
	world.HeroDowned:    {"downed", everyone},
	world.HeroRevived:   {"revived", everyone},
	world.HeroDied:      {"died", everyone},
	world.CoinTaken:     {"pickup/coin", ownOnly},
	world.ChestOpened:   {"pickup/chest", ownOnly},
	world.KillsReached:  {"pickup/coin", flat},
	world.WaveSent:      {"wave", flat},
	world.BossWarned:    {"boss/warning", flat},
	world.BossArrived:   {"boss/phase", everyone},
	world.BossEnraged:   {"boss/phase", everyone},
	world.WardBroken:    {"boss/ward", everyone},
	world.ShieldBroken:  {"boss/shield", nearby},
	world.BossAdapted:   {"boss/adapt", everyone},
	world.BossStaggered: {"boss/stagger", everyone},
	world.BossSlain:     {"boss/death", everyone},
	world.ArmUsed:       {"", ownFirst},
	world.BoltEnded:     {"bolt/end", ownFirst},
	world.HeroStruck:    {"hit", nearby},
	world.FriendHealed:  {"aided", ownFirst},
	world.ArmTaken:      {"arm/taken", ownFirst},
	world.OrbTaken:      {"pickup/orb", ownFirst},
	world.CrystalHurt:   {"crystal/alarm", everyone},
	world.Respawned:     {"respawned", ownOnly},
	world.PlayBegan:     {"sting/fight", flat},
	world.WaveBegan:     {"sting/wave", flat},
	world.WaveCleared:   {"sting/wave-cleared", flat},
}

// Listener is who hears, and from where.
type Listener struct {
	Seat world.SeatID
	Pos  fixed.Vec
}

// Event plays an event as a listener hears it.
func (p Player) Event(w *world.World, listener Listener, e *world.Event) {
	offset, own := e.Pos.Sub(listener.Pos), e.Seat == listener.Seat
	pan := widestPan * min(max(offset.X.Div(w.Rules.Camera.Width/2).Float(), -1), 1)
	gain := min((far - offset.RoughLen()).Div(far-near).Float(), 1)
	foe := w.Mode().Versus() && w.Foes(listener.Seat, e.Seat)
	name := personal(w, listener.Seat, e)
	switch reach := reachOf(w, e); {
	case reach == flat:
		pan, gain = 0, 1
	case name != "":
		gain = 1
	case foe && e.Kind == world.Pinged:
		return
	case reach == everyone:
		gain = 1
	case reach == ownOnly && !own:
		return
	case reach == ownFirst && !own && !foe:
		gain *= othersGain
	}
	p.play(cmp.Or(name, nameOf(w, e)), pan, gain)
}

// reachOf differs from the table for an explosion, and for a death among foes, which is too common
// for everyone to hear.
func reachOf(w *world.World, e *world.Event) reach {
	explosion, commonDeath := e.Kind == world.BoltEnded && e.Reach > 0, e.Kind == world.HeroDied && w.Mode().Versus()
	if explosion || commonDeath {
		return nearby
	}
	return sounds[e.Kind].reach
}
