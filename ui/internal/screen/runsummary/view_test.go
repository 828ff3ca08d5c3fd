package runsummary

import (
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
)

const hp = int64(fixed.One)

// fillTeamwork gives each pair large numbers, and its own count of rescues.
func fillTeamwork(w *world.World) {
	for i, seats := range w.TeammatePairs(w.SeatsWithHero()) {
		*w.Run.Pair(seats[0], seats[1]) = world.Pair{
			BondTicks: 12 * fixed.Minute, Reactions: 12_345, Rescues: int32(i) + 1, Healing: 12_345, ReactionDamage: 1_234_567 * hp, BondDamage: 234_567 * hp,
		}
	}
	w.Run.Reactions, w.Heroes[0].RunStats.Reactions, w.Heroes[0].ReactionDamage = [data.MaxReactions]int32{12_345, 1}, 12_346, 1_234_567*hp
}

func TestEveryPairIsShownAndFits(t *testing.T) {
	var runs []*world.World
	for players := 1; players <= data.MaxSeats; players++ {
		runs = append(runs, newRun(t, players))
		fillStats(runs[players-1], 1)
		fillTeamwork(runs[players-1])
	}
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, w := range runs {
			r := New(ctx, w, 0)
			r.view = togetherView
			var drawn []string
			for r.selected = range int(r.party.Count()) {
				checkText(t, r)
				drawn = append(drawn, ctx.Canvas.Audit.Texts...)
			}
			for _, p := range r.pairs() {
				if !slices.Contains(drawn, i18n.T("summary.pair_rescues", p.Rescues)) {
					t.Errorf("a party of %d never shows seats %v", r.party.Count(), p.seats)
				}
			}
			if len(r.pairs()) == 0 && !slices.Contains(drawn, i18n.Number(w.Run.Reactions[0])) {
				t.Errorf("a lone player sees %q", drawn)
			}
		}
	})
}

func TestPairsIncludeThoseWhoHaveLeft(t *testing.T) {
	w := newRun(t, data.MaxSeats)
	for id := 1; id < data.MaxSeats; id++ {
		w.Seats[id].Presence = world.Away
	}
	if pairs := New(menutest.NewScaledContext(t), w, 0).pairs(); len(pairs) != 28 {
		t.Errorf("eight heroes make %d pairs", len(pairs))
	}
}

func TestEveryPerkIsShownInTheBuildAndFits(t *testing.T) {
	w := newRun(t, 1)
	fillStats(w, 1)
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		r := New(ctx, w, 0)
		hero := &r.world.Heroes[0]
		r.view, hero.Perks = buildView, [data.PerkSlots]world.Perk{}
		for id := range data.PerkID(len(w.Rules.Perks)) {
			perk := &w.Rules.Perks[id]
			hero.Perks[0] = world.Perk{ID: id, Level: 1}
			if perk.Kind == data.Talent {
				hero.AutoWeapons[0] = world.WeaponState{ID: perk.Weapon.ID, Level: 8, DamageDealt: 1_234_567 * hp}
			} else if perk.Kind != data.Mastery {
				hero.Perks[0].DamageDealt = 234_567 * hp
			}
			checkText(t, r)
			if perk.Kind != data.Mastery && !strings.Contains(strings.Join(ctx.Canvas.Audit.Texts, " "), i18n.Content(perk.Name)) {
				t.Errorf("%s is not shown", perk.Key)
			}
		}
	})
}

func TestAShortenedDamageTableStillAddsUp(t *testing.T) {
	w := newRun(t, 1)
	hero := &w.Heroes[0]
	for slot := range world.SlotCount {
		*hero.DamageBy(slot) = int64(slot+1) * hp
	}
	sources, sum := topSources(w, hero, 8), int64(0)
	for _, source := range sources {
		sum += source.Dealt
	}
	if len(sources) != 8 || sum != hero.TotalDamage() || sources[0].Slot != world.BondSlot {
		t.Errorf("%+v add up to %d, not %d", sources, sum, hero.TotalDamage())
	}
}

func TestAKeyOrAClickTurnsTheView(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	r := New(ctx, newRun(t, 2), 0)
	ctx.Canvas.Now += inputDelay
	if r.press(action.Next) || r.view != togetherView {
		t.Errorf("the key reached the buttons, or the view is %d", r.view)
	}
	r.Update(&input.State{Pressed: action.SetOf(action.Click), Pointer: r.viewTabRect(buildView).Min, PointerInUse: true})
	if r.view != buildView {
		t.Errorf("the view is %d", r.view)
	}
}

func TestTeamworkIsShownUnaskedUnlessThePlayerIsReadingTheChart(t *testing.T) {
	for act, want := range map[action.Action]view{action.Down: togetherView, action.Right: timelineView} {
		ctx, w := menutest.NewScaledContext(t), newRun(t, 2)
		fillTeamwork(w)
		r := New(ctx, w, 0)
		ctx.Canvas.Now += inputDelay
		r.press(act)
		ctx.Canvas.Now += celebrationDelay
		if r.Update(&input.State{}); r.view != want {
			t.Errorf("after action %d the view is %d", act, r.view)
		}
	}
}

func TestTurningTheViewLeavesTheFocusAlone(t *testing.T) {
	ctx := menutest.NewContext(t)
	r := New(ctx, newRun(t, 2), 0)
	ctx.Canvas.Now += inputDelay
	in := &input.State{Pressed: action.SetOf(action.Next), Repeated: action.SetOf(action.Next)}
	if r.Update(in); r.view != togetherView || in.Pressed|in.Repeated != 0 {
		t.Errorf("the view is %d, and the form gets %b", r.view, in.Pressed|in.Repeated)
	}
}

func TestALateDashDoesNotReachTheButtons(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	r := New(ctx, newRun(t, 1), 0)
	for _, want := range []bool{false, true} {
		ctx.Canvas.Now += countUpDuration - 1
		in := input.State{Pressed: action.SetOf(action.Dash, action.Accept)}
		if r.Update(&in); in.Pressed.Has(action.Accept) != want {
			t.Errorf("at %v the buttons get %b", r.age(), in.Pressed)
		}
	}
}
