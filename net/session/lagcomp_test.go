package session

import (
	"math/rand/v2"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/internal/netsim"
)

// duel has one guest shoot across an empty hall at another, who strafes and can't die. The shooter aims by its View
// alone, and on-screen hits are judged from that View too.
type duel struct {
	*party
	host, shooter, target *machine
	screen                view.View

	onScreen, counted map[world.ID]bool // the projectiles that touched the target on screen, and those that hurt it
	predictedHits     map[world.ID]int  // how often each was shown to hurt it
}

var emptyArenaRules = []data.File{
	{Name: "modes/slayer.toml", Text: "warm_up = 0\n[modifiers]\ndamage = 0.01\n[loadout]\npickups = false"},
	{Name: "maps.toml", Text: `[cloister]
grid = [
  "###############",
  "#1234.aG*.5678#",
  "#.............#", "#.............#", "#.............#", "#.............#", "#.............#",
  "#.............#", "#.............#", "#.............#", "#.............#", "#.............#",
  "#.....bCcd....#",
  "###############",
]`},
}

func newDuel(t *testing.T, roundTrip time.Duration) *duel {
	d := &duel{party: newParty(t, 1, netsim.Conditions{RoundTrip: roundTrip, Jitter: 20 * time.Millisecond, Loss: 0.02})}
	d.onScreen, d.counted, d.predictedHits = map[world.ID]bool{}, map[world.ID]bool{}, map[world.ID]int{}
	d.rules = must(data.Load(emptyArenaRules))
	d.settings = world.DefaultSettings(d.rules, must(d.rules.FindMode("slayer")))
	d.settings.Map = must(d.rules.FindMap("cloister"))
	machines := d.fillLobby("Ann", "Bob", "Cat")
	d.host, d.shooter, d.target = machines[0], machines[1], machines[2]
	d.host.inputOverride = func(world.SeatID, *world.World) world.Input { return world.Input{} }
	d.shooter.inputOverride, d.target.inputOverride = d.aim, strafe()
	d.startRun()
	return d
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func arenaPos(w *world.World, x, y int32) fixed.Vec {
	return w.TileMap().PickupSpots[0].Pos.Add(fixed.Vec{X: fixed.FromInt(x), Y: fixed.FromInt(y)})
}

// strafe moves back and forth along a line, reversing at random several times a second.
func strafe() func(world.SeatID, *world.World) world.Input {
	rng, side := rand.New(rand.NewPCG(1, 2)), int32(1)
	return func(seat world.SeatID, w *world.World) world.Input {
		if !w.InRun() {
			return world.Input{}
		}
		if rng.IntN(25) == 0 {
			side = -side
		}
		way := arenaPos(w, 190, 260+200*side).Sub(w.Heroes[seat].Pos)
		return world.Input{Buttons: world.Moving | world.Aiming | world.Shooting, Move: world.DirectionOf(way)} // aims at the wall
	}
}

// aim leads the target as it is drawn, from 300 pixels away.
func (d *duel) aim(seat world.SeatID, w *world.World) world.Input {
	v, target := &d.screen, d.target.status.Seats[0]
	if !w.InRun() || v.World == nil || !v.World.InRun() {
		return world.Input{}
	}
	if way := arenaPos(w, -110, 260).Sub(w.Heroes[seat].Pos); way.Len() > 10*fixed.One {
		return world.Input{Buttons: world.Moving, Move: world.DirectionOf(way)}
	}
	step := v.World.Heroes[target].Pos.Sub(v.Previous.Heroes[target].Pos)
	ahead := v.HeroPos(target).Add(step.MulDiv(8, 1))
	return world.Input{Buttons: world.Aiming | world.Shooting, Aim: world.DirectionOf(ahead.Sub(v.HeroPos(seat)))}
}

// observeFrame checks one frame of the shooter's screen. A projectile hit if it was drawn, or ended, touching the
// target.
func (d *duel) observeFrame() {
	v, own, target := &d.screen, d.shooter.status.Seats[0], d.target.status.Seats[0]
	d.shooter.FillView(d.Now(), v)
	record := func(projectile world.ID, weapon data.AimedWeaponID, at, body fixed.Vec) {
		if at.IsWithin(body, d.rules.Duel.TargetRadius+d.rules.AimedWeapons[weapon].Radius) {
			d.onScreen[projectile] = true
		}
	}
	for _, b := range v.World.Projectiles {
		if was := v.Previous.Projectile(b.ID); b.Owner == own && was != nil {
			record(b.ID, b.Weapon, v.Interpolate(was.Pos, b.Pos), v.HeroPos(target))
		}
	}
	for _, e := range v.Events {
		if e.Kind == world.ProjectileEnded && e.Seat == own && e.Tick == v.World.Tick {
			// A projectile stops at the target's edge partway through the tick, so check both ends of the target's move.
			from, to := v.Previous.Heroes[target].Pos.Add(v.SmoothingOffsets[target]), v.World.Heroes[target].Pos.Add(v.SmoothingOffsets[target])
			record(e.Cause, e.AimedWeapon, e.Pos, from)
			record(e.Cause, e.AimedWeapon, e.Pos, to)
		}
		if e.Kind == world.HeroHitByPlayer && e.Other == own && e.Seat == target {
			d.predictedHits[e.Cause]++
		}
	}
}

// measureHitPercent returns the share of the hits on screen that counted, in percent.
func (d *duel) measureHitPercent(duration time.Duration) (share int) {
	d.RunFor(4 * time.Second) // until both are in position
	d.host.afterAdvance = func() {
		for _, e := range d.host.ConfirmedWorld().Events {
			if e.Kind == world.HeroHitByPlayer && e.Other == d.shooter.status.Seats[0] && e.Seat == d.target.status.Seats[0] {
				d.counted[e.Cause] = true
			}
		}
	}
	for end := d.Now() + duration; d.Now() < end; d.RunFor(tickDuration / 2) {
		d.observeFrame()
	}
	d.RunFor(time.Second)
	hits := 0
	for projectile := range d.onScreen {
		hits += int(world.BoolToByte(d.counted[projectile]))
	}
	d.t.Logf("%d of %d hits on screen counted, at a lag of %d ticks", hits, len(d.onScreen), d.shooter.prediction.lagComp.Lag)
	if len(d.onScreen) < 30 {
		d.t.Fatal("too few to judge by")
	}
	return 100 * hits / len(d.onScreen)
}

func TestShotsThatHitOnScreenCount(t *testing.T) {
	for _, roundTrip := range []time.Duration{80 * time.Millisecond, 150 * time.Millisecond} {
		t.Run(roundTrip.String(), func(t *testing.T) {
			d := newDuel(t, roundTrip)
			if share := d.measureHitPercent(time.Minute); share < 95 {
				t.Errorf("%d%% counted", share)
			}
			wrong := 0
			for projectile, times := range d.predictedHits {
				wrong += int(world.BoolToByte(times > 1 || !d.counted[projectile]))
			}
			if t.Logf("%d of %d hits were shown twice, or taken back", wrong, len(d.predictedHits)); 20*wrong > len(d.predictedHits) {
				t.Error("that is too many")
			}
		})
	}
}

// This is the control: zeroing LagTicks on the host shows that the duel depends on lag compensation.
func TestWithoutCompensationManyShotsThatHitOnScreenMiss(t *testing.T) {
	d := newDuel(t, 80*time.Millisecond)
	var forget func()
	forget = func() {
		conn := d.host.asHost().guests[d.shooter.key]
		for i := range conn.inputs {
			conn.inputs[i].seats[d.shooter.status.Seats[0]].LagTicks = 0
		}
		d.After(time.Millisecond, forget)
	}
	forget()
	if share := d.measureHitPercent(time.Minute); share > 80 {
		t.Errorf("%d%% counted", share)
	}
}

func TestRemoteHeroesMoveSmoothlyAndProjectilesStartAtThem(t *testing.T) {
	d := newDuel(t, 80*time.Millisecond)
	d.RunFor(4 * time.Second)
	v, target, projectiles := &d.screen, d.target.status.Seats[0], map[world.ID]bool{}
	d.observeFrame()
	for _, b := range v.World.Projectiles {
		projectiles[b.ID] = true
	}
	for end := d.Now() + 10*time.Second; d.Now() < end; d.RunFor(tickDuration / 2) {
		before := v.HeroPos(target)
		d.observeFrame()
		if stride := v.World.MoveSpeedPerTick(&v.World.Heroes[target]); !v.HeroPos(target).IsWithin(before, 2*stride) {
			t.Errorf("the target jumped from %v to %v", before, v.HeroPos(target))
		}
		for _, b := range v.World.Projectiles {
			if b.Owner == target && !projectiles[b.ID] && !b.Pos.IsWithin(v.World.Heroes[target].Pos, 2*b.Vel.Len()+10*fixed.One) {
				t.Errorf("a projectile appeared at %v, and its hero is at %v", b.Pos, v.World.Heroes[target].Pos)
			}
			projectiles[b.ID] = true
		}
	}
	if len(projectiles) < 50 {
		t.Errorf("only %d projectiles were seen", len(projectiles))
	}
}
