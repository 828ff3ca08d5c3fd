package tutorial

import (
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/hud/internal/hudtest"
	"altair/ui/internal/input"
)

type notebook map[string]bool

func (n notebook) Learned(lesson string) bool { return n[lesson] }
func (n notebook) Learn(lesson string)        { n[lesson] = true }

type class struct {
	Moment
	t     *testing.T
	tutor Tutor
}

func newClass(t *testing.T, record notebook) *class {
	t.Helper()
	w, keys := hudtest.World(t, "survival", 2), &input.Reader{Bindings: input.DefaultBindings()}
	return &class{Moment{World: w, Hero: &w.Heroes[0], Input: &input.State{}, Keys: keys}, t, Tutor{Record: record}}
}

func (c *class) pass(ticks fixed.Ticks, events ...world.EventKey) {
	c.Events = nil
	for _, key := range events {
		c.Events = append(c.Events, world.Event{EventKey: key})
	}
	for range ticks {
		c.tutor.Update(&c.Moment)
	}
}

func (c *class) shows(word string) {
	c.t.Helper()
	if text := c.tutor.Line().Text; !strings.Contains(text, word) || word == "" && text != "" {
		c.t.Fatalf("the lesson is %q, want %q", text, word)
	}
}

func TestLessonsComeOneAtATimeAndGoForGoodOnceDone(t *testing.T) {
	record := notebook{}
	c := newClass(t, record)
	c.World.AddPickup(world.Pickup{Kind: world.Gem}).Pos = c.Hero.Pos
	c.pass(5 * fixed.Second)
	c.shows("Move")
	c.Input.Move.X = fixed.One
	c.pass(fixed.Second + praise + 1)
	c.shows("gems")
	c.pass(praise+5, world.EventKey{Kind: world.Collected, Pickup: world.Gem, Seat: 1})
	c.shows("gems")
	c.pass(praise+5, world.EventKey{Kind: world.Collected, Pickup: world.Gem})
	c.shows("Ping")
	c.pass(praise+5, world.EventKey{Kind: world.Pinged})
	c.shows("")

	c = newClass(t, record)
	c.pass(1)
	c.shows("")
}

func TestOnlyWhatPressesIsTaughtWhileItPresses(t *testing.T) {
	record := notebook{}
	c := newClass(t, record)
	c.Busy = true
	c.pass(1)
	c.shows("")
	c.Choosing = true
	c.pass(2)
	c.shows("card")
	c.World.Heroes[1].State = world.Downed
	c.pass(2)
	c.shows("for 3s to revive")
	c.pass(1, world.EventKey{Kind: world.HeroRevived, Seat: 1, Other: 0}, world.EventKey{Kind: world.CardTaken})
	if c.shows(""); !record["revival"] || !record["cards"] {
		t.Errorf("learned only %v", record)
	}
}

func TestAnUnheededLessonGivesWayUntilTheNextRun(t *testing.T) {
	record := notebook{}
	c := newClass(t, record)
	c.pass(patience + 2)
	if c.shows("Ping"); record["moving"] {
		t.Error("moving was learned without moving")
	}
}

func TestArmsAreTaughtInTurnAndHealingOnceHurt(t *testing.T) {
	c := newClass(t, notebook{"moving": true, "pings": true})
	arena, err := c.World.Rules.FindMode("arena")
	if err != nil {
		t.Fatal(err)
	}
	c.World.Run.Mode = arena
	for _, slot := range []int{data.ShootSlot, data.DashSlot, data.HealSlot} {
		if slot == data.HealSlot {
			c.shows("")
			c.Hero.HP /= 2
		}
		c.pass(2)
		c.shows([...]string{"Dash", "shoots", "Heal"}[slot])
		arm, _ := c.World.ArmIn(c.Hero, slot)
		c.pass(praise+5, world.EventKey{Kind: world.ArmUsed, Arm: arm})
	}
	c.shows("")
}
