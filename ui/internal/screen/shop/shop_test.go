package shop

import (
	"image"
	"testing"

	"altair/data"
	"altair/game/profile"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
)

// shopper is the customer, and hears the shop.
type shopper struct {
	shop     *shop
	progress profile.Progress
	heard    cue.Name
}

func (s *shopper) Progress() profile.Progress            { return s.progress.Clone() }
func (s *shopper) Change(change func(*profile.Progress)) { change(&s.progress) }
func (s *shopper) Play(name string, _, _ float64)        { s.heard = cue.Name(name) }

func enter(t *testing.T, coins int64) *shopper {
	t.Helper()
	s := &shopper{progress: profile.Progress{Coins: coins}}
	kit := menutest.UnevenKit(t)
	kit.Sounds.Speaker = s
	s.shop = New(kit, data.BuiltIn(), s).(*shop)
	s.shop.Update(&input.State{})
	return s
}

func TestKeysBuyOnlyWhatTheCoinsCover(t *testing.T) {
	s := enter(t, 0)
	upgrade := &s.shop.rules.Upgrades[s.shop.rows()+1]
	s.progress.Coins = int64(upgrade.Costs[0]+upgrade.Costs[1]) - 1
	if menutest.Press(s.shop, input.Right, input.Down, input.Accept); s.heard != boughtCue {
		t.Errorf("a purchase sounded like %q", s.heard)
	}
	menutest.Press(s.shop, input.Accept)
	if s.progress.Upgrades[upgrade.Key] != 1 || s.progress.Coins != int64(upgrade.Costs[1])-1 || s.heard != cue.Error {
		t.Errorf("%+v, after %q", s.progress, s.heard)
	}
	if menutest.Press(s.shop, input.Right, input.Right, input.Accept) {
		t.Error("the last column does not lead to Close")
	}
}

func TestTheMouseBuysEverythingAndARefundKeepsTheClass(t *testing.T) {
	const fortune = 1_000_000
	s := enter(t, fortune)
	var classes int64
	for i, w := range s.shop.wares {
		for range w.levels + 1 {
			menutest.Click(s.shop, s.shop.tile(i))
		}
		if w.isClass {
			classes += w.price
		}
	}
	if left := Affordable(s.shop.rules, &s.progress); left != 0 || classes == 0 {
		t.Fatalf("%d wares are left, and classes cost %d", left, classes)
	}
	menutest.Click(s.shop, s.shop.tile(s.shop.refundTile()))
	if menutest.Press(s.shop, input.Accept); s.progress.Spent == 0 || s.shop.asking != nil {
		t.Fatal("a second press did not keep the upgrades")
	}
	menutest.Click(s.shop, s.shop.tile(s.shop.refundTile()))
	menutest.Click(s.shop, s.shop.asking.dialog.Button(1, 2))
	if s.progress.Coins != fortune-classes || len(s.progress.Upgrades) != 0 || len(s.progress.Classes) != 1 {
		t.Errorf("after the refund: %+v", s.progress)
	}
	if menutest.Click(s.shop, s.shop.layout().leave) {
		t.Error("Close left the shop open")
	}
}

func TestBackLeavesTheQuestionBeforeTheShop(t *testing.T) {
	s := enter(t, 1000)
	menutest.Press(s.shop, input.Accept)
	menutest.Click(s.shop, s.shop.tile(s.shop.refundTile()))
	if !menutest.Press(s.shop, input.Back) || menutest.Press(s.shop, input.Back) || s.progress.Spent == 0 {
		t.Errorf("Back closed the wrong thing, or refunded: %+v", s.progress)
	}
}

func TestALevelIsToldInFigures(t *testing.T) {
	upgrade := data.Upgrade{Entry: data.Entry{Key: "might"}, Each: data.Stats{Might: 50}, Costs: []int32{1, 2, 3}}
	w := upgradeWare(&upgrade, &profile.Progress{Upgrades: map[string]uint8{"might": 2}})
	if w.each != "+5% might" || w.now != "+10% might" || w.next != "+15% might" || w.price != 3 {
		t.Errorf("%+v", w)
	}
}

func TestEveryWareIsExplainedAndFits(t *testing.T) {
	s := enter(t, 0).shop
	for _, size := range []image.Point{{640, 360}, {960, 540}, {1280, 720}, {1920, 1080}} {
		s.Canvas.Resize(size)
		for i, w := range s.wares {
			_, text := tileParts(s.tile(i))
			lines := s.Canvas.ParagraphHeight(canvas.Body, counterWidth-2*canvas.Padding, w.purpose) / canvas.LineHeight
			if s.Canvas.Measure(canvas.Heading, w.name) > text.Dx() || w.purpose == "" || lines > 3 {
				t.Errorf("at %v, %s is cut short or has no purpose", size, w.name)
			}
		}
	}
}
