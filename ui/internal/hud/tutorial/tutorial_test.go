package tutorial

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/internal/hudtest"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
)

type memoryStore map[string]bool

func (s memoryStore) HintCompleted(name string) bool { return s[name] }
func (s memoryStore) CompleteHint(name string)       { s[name] = true }

type fixture struct {
	Context
	t        *testing.T
	tutorial Tutorial
}

func newFixture(t *testing.T, store memoryStore) *fixture {
	t.Helper()
	w, keys := hudtest.NewWorld(t, "survival", 2), &input.Reader{Bindings: action.DefaultBindings()}
	return &fixture{Context{World: w, Hero: &w.Heroes[0], Input: &input.State{}, Keys: keys}, t, Tutorial{Store: store}}
}

func (f *fixture) advance(ticks fixed.Ticks, events ...world.EventKey) {
	f.Events = nil
	for _, key := range events {
		f.Events = append(f.Events, world.Event{EventKey: key})
	}
	for range ticks {
		f.tutorial.Update(&f.Context)
	}
}

func (f *fixture) expectHint(id msg.ID, args ...any) {
	f.t.Helper()
	if text := f.tutorial.Banner().Text; text != i18n.T(id, args...) {
		f.t.Fatalf("the hint is %q, want %q", text, id)
	}
}

func TestHintsShowOneAtATimeAndNeverAgainOnceCompleted(t *testing.T) {
	store := memoryStore{}
	f := newFixture(t, store)
	f.World.AddPickup(world.Pickup{Kind: data.Gem}).Pos = f.Hero.Pos
	f.advance(5 * fixed.Second)
	f.expectHint("tutorial.moving_auto_weapons")
	f.Input.Move.X = fixed.One
	f.advance(fixed.Second + completedDuration + 1)
	f.expectHint("tutorial.gems")
	f.advance(completedDuration+5, world.EventKey{Kind: world.PickupCollected, Pickup: data.Gem, Seat: 1})
	f.expectHint("tutorial.gems")
	f.advance(completedDuration+5, world.EventKey{Kind: world.PickupCollected, Pickup: data.Gem})
	f.expectHint("tutorial.pings")
	f.advance(completedDuration+5, world.EventKey{Kind: world.Pinged})
	f.expectHint("")

	f = newFixture(t, store)
	f.advance(1)
	f.expectHint("")
}

func TestOnlyUrgentHintsShowWhileThePlayerIsBusy(t *testing.T) {
	store := memoryStore{}
	f := newFixture(t, store)
	f.Busy = true
	f.advance(1)
	f.expectHint("")
	f.ChoosingCard = true
	f.advance(2)
	f.expectHint("tutorial.cards")
	f.World.Heroes[1].State = world.Downed
	f.advance(2)
	f.expectHint("tutorial.revival", 3)
	f.Hero.Stats.ReviveSpeed = 3 * fixed.One
	f.advance(1)
	f.expectHint("tutorial.revival", 1)
	f.advance(1, world.EventKey{Kind: world.HeroRevived, Seat: 1, Other: 0}, world.EventKey{Kind: world.CardTaken})
	if f.expectHint(""); !store["revival"] || !store["cards"] {
		t.Errorf("learned only %v", store)
	}
}

func TestAnAbilityWithAMeterIsExplainedOnceForEachClass(t *testing.T) {
	store := memoryStore{"moving": true, "pings": true}
	for run, class := range []data.ClassID{0, 1, 0} {
		f := newFixture(t, store)
		f.Hero.Class, f.MeteredAbility = class, &f.World.Rules.AutoWeapons[f.Hero.Abilities()[0].ID]
		if f.advance(2); run < 2 {
			f.expectHint("tutorial.meter", f.MeteredAbility.Name, f.MeteredAbility.Description)
			f.advance(fixed.Ticks(readingTicks) + completedDuration + 5)
		}
		f.expectHint("")
	}
}

func TestIgnoredHintIsHiddenUntilTheNextRun(t *testing.T) {
	store := memoryStore{}
	f := newFixture(t, store)
	f.advance(hintTimeout + 2)
	if f.expectHint("tutorial.pings"); store["moving"] {
		t.Error("moving was learned without moving")
	}
}

func TestWeaponHintsShowInOrderAndHealHintWhenHurt(t *testing.T) {
	f := newFixture(t, memoryStore{"moving": true, "pings": true})
	arena, err := f.World.Rules.FindMode("arena")
	if err != nil {
		t.Fatal(err)
	}
	f.World.Run.Mode = arena
	for _, slot := range []int{data.ShootSlot, data.DashSlot, data.HealSlot} {
		if slot == data.HealSlot {
			f.expectHint("")
			f.Hero.HP /= 2
		}
		f.advance(2)
		f.expectHint([...]msg.ID{"tutorial.dashing", "tutorial.shooting", "tutorial.healing"}[slot])
		weapon, _ := f.World.AimedWeaponInSlot(f.Hero, slot)
		f.advance(completedDuration+5, world.EventKey{Kind: world.AimedWeaponUsed, AimedWeapon: weapon})
	}
	f.expectHint("")
}

func TestTheDashAReactionABondAndABossChestAreTaughtAsTheyComeUp(t *testing.T) {
	store := memoryStore{"moving": true, "pings": true}
	f := newFixture(t, store)
	learn := func(name string, hint msg.ID, ticks fixed.Ticks, events ...world.EventKey) {
		t.Helper()
		f.advance(2)
		f.expectHint(hint)
		f.advance(ticks+completedDuration+5, events...)
		if f.expectHint(""); !store[name] {
			t.Errorf("%s was not learned", name)
		}
	}
	f.Hero.HP--
	learn("hero-dash", "tutorial.hero_dash", 0, world.EventKey{Kind: world.HeroDashed})
	f.Hero.ReactionDamage = 1
	learn("reactions", "tutorial.reactions", fixed.Ticks(readingTicks))
	f.Hero.Weapons()[0].Evolved, f.World.Heroes[1].Weapons()[0].Evolved = true, true
	learn("bonds", "tutorial.bonds", fixed.Ticks(readingTicks))
	f.World.AddPickup(world.Pickup{Kind: data.Chest, HasRelic: true, VisibleTo: f.Hero.Seat.AsSet()})
	f.Hero.Chest.HasRelic = true
	learn("boss-chest", "tutorial.boss_chest", 0, world.EventKey{Kind: world.ChestOpened})
}

// The notices are narrowest at the largest HUD size, where they have room for three lines.
func TestEveryHintFitsTheNotices(t *testing.T) {
	f := newFixture(t, memoryStore{})
	weapons := f.World.Rules.AutoWeapons
	f.MeteredAbility = &weapons[slices.IndexFunc(weapons, func(w data.AutoWeapon) bool { return w.Key == "static-charge" })]
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		f.Keys = ctx.Keys
		for _, f.Input.OnPad = range []bool{false, true} {
			for i := range hints {
				banner := hints[i].banner(&f.Context)
				menutest.CheckText(t, ctx.Canvas, func() { banner.Draw(ctx.Canvas, canvas.Box(0, 0, 240, 39)) })
			}
		}
	})
}

func TestEachHintHasAnIconThatIsNoWarning(t *testing.T) {
	c := menutest.NewContext(t).Canvas
	for _, h := range hints {
		if h.glyph == "glyph/signal" || h.glyph == "glyph/away" || c.SpriteSize(h.glyph) != c.SpriteSize("glyph/check") {
			t.Errorf("the %s hint has the icon %s", h.name, h.glyph)
		}
	}
}
