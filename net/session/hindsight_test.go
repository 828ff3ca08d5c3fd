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

// duel is a guest who shoots across an empty hall at another, who strafes and cannot die. All that
// the shooter knows, and all that is judged to be on its screen, comes from its View.
type duel struct {
	*party
	host, shooter, target *machine
	screen                view.View

	onScreen, counted map[world.ID]bool // the bolts that touched the target, and that hurt it
	foreseen          map[world.ID]int  // how often each was shown to hurt it
}

var emptyHall = []data.File{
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
	d := &duel{party: newParty(t, 1, netsim.Weather{RoundTrip: roundTrip, Jitter: 20 * time.Millisecond, Loss: 0.02})}
	d.onScreen, d.counted, d.foreseen = map[world.ID]bool{}, map[world.ID]bool{}, map[world.ID]int{}
	d.rules = must(data.Load(emptyHall))
	d.settings = world.DefaultSettings(d.rules, must(d.rules.FindMode("slayer")))
	d.settings.Map = must(d.rules.FindMap("cloister"))
	machines := d.gather("Ann", "Bob", "Cat")
	d.host, d.shooter, d.target = machines[0], machines[1], machines[2]
	d.host.steer = func(world.SeatID, *world.World) world.Input { return world.Input{} }
	d.shooter.steer, d.target.steer = d.aim, strafe()
	d.startRun()
	return d
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func hallAt(w *world.World, x, y int32) fixed.Vec {
	return w.Floor().Spots[0].Pos.Add(fixed.Vec{X: fixed.Whole(x), Y: fixed.Whole(y)})
}

// strafe keeps to a line, and turns about at random, several times a second.
func strafe() func(world.SeatID, *world.World) world.Input {
	dice, side := rand.New(rand.NewPCG(1, 2)), int32(1)
	return func(seat world.SeatID, w *world.World) world.Input {
		if !w.InRun() {
			return world.Input{}
		}
		if dice.IntN(25) == 0 {
			side = -side
		}
		way := hallAt(w, 190, 260+200*side).Sub(w.Heroes[seat].Pos)
		return world.Input{Buttons: world.Moving | world.Aiming | world.Shooting, Move: world.Toward(way)} // at the wall
	}
}

// aim leads the target as it is drawn, from a post 300 pixels off.
func (d *duel) aim(seat world.SeatID, w *world.World) world.Input {
	v, target := &d.screen, d.target.status.Seats[0]
	if !w.InRun() || v.World == nil || !v.World.InRun() {
		return world.Input{}
	}
	if way := hallAt(w, -110, 260).Sub(w.Heroes[seat].Pos); way.Len() > 10*fixed.One {
		return world.Input{Buttons: world.Moving, Move: world.Toward(way)}
	}
	step := v.World.Heroes[target].Pos.Sub(v.Previous.Heroes[target].Pos)
	return world.Input{Buttons: world.Aiming | world.Shooting, Aim: world.Toward(v.HeroPos(target).Add(step.Ratio(8, 1)).Sub(v.HeroPos(seat)))}
}

// look is one frame of the shooter's screen. A bolt has hit if it was drawn, or burst, touching the target.
func (d *duel) look() {
	v, own, target := &d.screen, d.shooter.status.Seats[0], d.target.status.Seats[0]
	d.shooter.View(d.Now(), v)
	note := func(bolt world.ID, arm data.ArmID, at, body fixed.Vec) {
		if at.Near(body, d.rules.Duel.TargetRadius+d.rules.Arms[arm].Radius) {
			d.onScreen[bolt] = true
		}
	}
	for _, b := range v.World.Bolts {
		if was := v.Previous.Bolt(b.ID); b.Owner == own && was != nil {
			note(b.ID, b.Arm, v.Between(was.Pos, b.Pos), v.HeroPos(target))
		}
	}
	for _, e := range v.Events {
		if e.Kind == world.BoltEnded && e.Seat == own && e.Tick == v.World.Tick {
			// It stops at the rim, somewhere within the tick.
			from, to := v.Previous.Heroes[target].Pos.Add(v.Ease[target]), v.World.Heroes[target].Pos.Add(v.Ease[target])
			note(e.Cause, e.Arm, e.Pos, from)
			note(e.Cause, e.Arm, e.Pos, to)
		}
		if e.Kind == world.HeroStruck && e.Other == own && e.Seat == target {
			d.foreseen[e.Cause]++
		}
	}
}

// fight returns the share of the hits on screen that counted, in percent.
func (d *duel) fight(span time.Duration) (share int) {
	d.Run(4 * time.Second) // to their places
	d.host.afterAdvance = func() {
		for _, e := range d.host.Confirmed().Events {
			if e.Kind == world.HeroStruck && e.Other == d.shooter.status.Seats[0] && e.Seat == d.target.status.Seats[0] {
				d.counted[e.Cause] = true
			}
		}
	}
	for end := d.Now() + span; d.Now() < end; d.Run(tickTime / 2) {
		d.look()
	}
	d.Run(time.Second)
	hits := 0
	for bolt := range d.onScreen {
		hits += int(world.Flag(d.counted[bolt]))
	}
	d.t.Logf("%d of %d hits on screen counted, at a lag of %d ticks", hits, len(d.onScreen), d.shooter.forecast.hindsight.Behind)
	if len(d.onScreen) < 30 {
		d.t.Fatal("too few to judge by")
	}
	return 100 * hits / len(d.onScreen)
}

func TestShotsThatHitOnScreenCount(t *testing.T) {
	for _, roundTrip := range []time.Duration{80 * time.Millisecond, 150 * time.Millisecond} {
		t.Run(roundTrip.String(), func(t *testing.T) {
			d := newDuel(t, roundTrip)
			if share := d.fight(time.Minute); share < 95 {
				t.Errorf("%d%% counted", share)
			}
			wrong := 0
			for bolt, times := range d.foreseen {
				wrong += int(world.Flag(times > 1 || !d.counted[bolt]))
			}
			if t.Logf("%d of %d hits were shown twice, or taken back", wrong, len(d.foreseen)); 20*wrong > len(d.foreseen) {
				t.Error("that is too many")
			}
		})
	}
}

// The host is made to forget each shooter's lag, which shows that the duel needs it.
func TestWithoutCompensationManyShotsThatHitOnScreenMiss(t *testing.T) {
	d := newDuel(t, 80*time.Millisecond)
	var forget func()
	forget = func() {
		v := d.host.asHost().visitors[d.shooter.key]
		for i := range v.inputs {
			v.inputs[i].seats[d.shooter.status.Seats[0]].Behind = 0
		}
		d.After(time.Millisecond, forget)
	}
	forget()
	if share := d.fight(time.Minute); share > 80 {
		t.Errorf("%d%% counted", share)
	}
}

func TestOthersAreDrawnSmoothlyAndTheirBoltsLeaveThem(t *testing.T) {
	d := newDuel(t, 80*time.Millisecond)
	d.Run(4 * time.Second)
	v, target, bolts := &d.screen, d.target.status.Seats[0], map[world.ID]bool{}
	d.look()
	for _, b := range v.World.Bolts {
		bolts[b.ID] = true
	}
	for end := d.Now() + 10*time.Second; d.Now() < end; d.Run(tickTime / 2) {
		before := v.HeroPos(target)
		d.look()
		if stride := v.World.Stride(&v.World.Heroes[target]); !v.HeroPos(target).Near(before, 2*stride) {
			t.Errorf("the target leapt from %v to %v", before, v.HeroPos(target))
		}
		for _, b := range v.World.Bolts {
			if b.Owner == target && !bolts[b.ID] && !b.Pos.Near(v.World.Heroes[target].Pos, 2*b.Vel.Len()+10*fixed.One) {
				t.Errorf("a bolt appeared at %v, and its hero is at %v", b.Pos, v.World.Heroes[target].Pos)
			}
			bolts[b.ID] = true
		}
	}
	if len(bolts) < 50 {
		t.Errorf("only %d bolts were seen", len(bolts))
	}
}
