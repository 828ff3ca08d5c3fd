package shop

import (
	"testing"

	"altair/data"
	"altair/game/profile"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/ruletext"
)

// fixture is the shop's progress store and its speaker.
type fixture struct {
	shop     *screen
	progress profile.Progress
	lastCue  cue.Name
}

func (s *fixture) Progress() profile.Progress                    { return s.progress.Clone() }
func (s *fixture) UpdateProgress(change func(*profile.Progress)) { change(&s.progress) }
func (s *fixture) Play(name string, _, _ float64)                { s.lastCue = cue.Name(name) }

func newFixture(t *testing.T, coins int64) *fixture {
	t.Helper()
	s := &fixture{progress: profile.Progress{Coins: coins}}
	ctx := menutest.NewScaledContext(t)
	ctx.Sounds.Speaker = s
	s.shop = New(ctx, data.BuiltIn(), s).(*screen)
	s.shop.Update(&input.State{})
	return s
}

func TestKeysBuyOnlyWhatTheCoinsCover(t *testing.T) {
	s := newFixture(t, 0)
	upgrade := &s.shop.rules.Upgrades[s.shop.rowCount()+1]
	s.progress.Coins = int64(upgrade.Costs[0]+upgrade.Costs[1]) - 1
	if menutest.Press(s.shop, action.Right, action.Down, action.Accept); s.lastCue != boughtCue {
		t.Errorf("a purchase sounded like %q", s.lastCue)
	}
	menutest.Press(s.shop, action.Accept)
	if s.progress.Upgrades[upgrade.Key] != 1 || s.progress.Coins != int64(upgrade.Costs[1])-1 || s.lastCue != cue.Error {
		t.Errorf("%+v, after %q", s.progress, s.lastCue)
	}
	if menutest.Press(s.shop, action.Right, action.Right, action.Accept) {
		t.Error("the last column does not lead to Close")
	}
}

func TestTheMouseBuysEverythingAndARefundKeepsTheClass(t *testing.T) {
	const fortune = 1_000_000
	s := newFixture(t, fortune)
	var classes int64
	for i, it := range s.shop.items {
		for range it.maxLevel + 1 {
			menutest.Click(s.shop, s.shop.tileRect(i))
		}
		if it.isClass() {
			classes += it.price
		}
	}
	if remaining := CountAffordable(s.shop.rules, &s.progress); remaining != 0 || classes == 0 {
		t.Fatalf("%d items are left, and classes cost %d", remaining, classes)
	}
	menutest.Click(s.shop, s.shop.tileRect(s.shop.refundTileIndex()))
	if menutest.Press(s.shop, action.Accept); s.progress.Spent == 0 || s.shop.refundDialog != nil {
		t.Fatal("a second press did not keep the upgrades")
	}
	menutest.Click(s.shop, s.shop.tileRect(s.shop.refundTileIndex()))
	menutest.Press(s.shop, action.Right, action.Accept)
	if s.progress.Coins != fortune-classes || len(s.progress.Upgrades) != 0 || len(s.progress.Classes) != 1 {
		t.Errorf("after the refund: %+v", s.progress)
	}
	if menutest.Click(s.shop, s.shop.layout().closeButton) {
		t.Error("Close left the shop open")
	}
}

func TestBackClosesTheRefundDialogBeforeTheShop(t *testing.T) {
	s := newFixture(t, 1000)
	menutest.Press(s.shop, action.Accept)
	menutest.Click(s.shop, s.shop.tileRect(s.shop.refundTileIndex()))
	if !menutest.Press(s.shop, action.Back) || menutest.Press(s.shop, action.Back) || s.progress.Spent == 0 {
		t.Errorf("Back closed the wrong thing, or refunded: %+v", s.progress)
	}
}

func TestAnUpgradeShowsItsBonusAtEachLevel(t *testing.T) {
	upgrade := data.Upgrade{Entry: data.Entry{Key: "might"}, PerLevel: data.Stats{Might: 50}, Costs: []int32{1, 2, 3}}
	it := listItems(&data.Rules{Upgrades: []data.Upgrade{upgrade}}, &profile.Progress{Upgrades: map[string]uint8{"might": 2}})[0]
	if it.level != 2 || it.price != 3 || it.bonusText(3) != ruletext.Bonus(&data.Stats{Might: 150}) || it.bonusText(0) != i18n.T("shop.nothing") {
		t.Errorf("%+v gives %q at level 3", it, it.bonusText(3))
	}
}

func TestEveryItemHasADescriptionAndFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		store := &fixture{}
		s := New(ctx, data.BuiltIn(), store).(*screen)
		checkEachTile := func() {
			for s.form.Focus = range len(listItems(s.rules, &store.progress)) + 1 {
				s.Update(&input.State{})
				menutest.CheckText(t, ctx.Canvas, s.Draw, "Esc Enter WASD")
			}
		}
		checkEachTile()
		for store.progress.Coins = 1_000_000; CountAffordable(s.rules, &store.progress) > 0; checkEachTile() {
			for _, it := range s.items {
				if it.buy(&store.progress); it.Description == "" {
					t.Fatalf("%s has no description", it.Key)
				}
			}
		}
		menutest.Press(s, action.Accept)
		menutest.CheckText(t, ctx.Canvas, s.refundDialog.Draw, "Esc Enter WASD")
		s = NewInRun(ctx, data.BuiltIn(), store).(*screen)
		checkEachTile()
	})
}

func TestFortyClassesForSaleAreOnPagesThatFit(t *testing.T) {
	rules := menutest.RulesWithClasses(40)
	for i := range rules.Classes {
		rules.Classes[i].Unlock.Price = 1
	}
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		store := &fixture{progress: profile.Progress{Coins: 40}}
		s := New(ctx, rules, store).(*screen)
		s.Update(&input.State{})
		for range s.items {
			menutest.CheckText(t, ctx.Canvas, s.Draw, "Esc Enter WASD")
			if s.items[s.detailIndex].isClass() {
				menutest.Click(s, s.tileRect(s.detailIndex))
			}
			menutest.Press(s, action.Down)
		}
		if s.Update(&input.State{Wheel: -1}); len(store.progress.Classes) != 40 || s.pager().Page != s.pager().Count-2 {
			t.Errorf("bought %d classes, and the wheel turned to %+v", len(store.progress.Classes), s.pager())
		}
	})
}
