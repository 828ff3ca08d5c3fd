// Package shop is the screen where coins buy upgrades and classes. Each item has a tile in a grid, and the
// focused one is shown in the detail panel.
package shop

import (
	"cmp"
	"image"

	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

const (
	columns     = 3
	maxRows     = 6
	pagerHeight = 11
	detailWidth = 150

	boughtCue   cue.Name = "level-up"
	maxedCue    cue.Name = "evolved"
	refundedCue cue.Name = "pickup/chest"
)

// ProgressStore keeps a player's progress.
type ProgressStore interface {
	Progress() profile.Progress
	UpdateProgress(func(*profile.Progress))
}

// screen has a tile for each item, and one for the refund. Tiles run down each column in turn, as a form's focus does.
type screen struct {
	*menu.Context
	rules   *data.Rules
	store   ProgressStore
	isInRun bool

	progress       profile.Progress
	items          []item
	form           widget.Form
	detailIndex    int                 // the tile that the detail panel shows
	refundDialog   *menu.ConfirmDialog // nil unless a refund is being confirmed
	effect         purchaseEffect
	displayedCoins int64 // counts up or down to the real balance
}

// New opens the shop, with prices from the given rules.
func New(ctx *menu.Context, rules *data.Rules, store ProgressStore) menu.Screen {
	return &screen{Context: ctx, rules: rules, store: store, displayedCoins: store.Progress().Coins}
}

// NewInRun is New while a run goes on, and says that purchases wait for the next.
func NewInRun(ctx *menu.Context, rules *data.Rules, store ProgressStore) menu.Screen {
	return &screen{Context: ctx, rules: rules, store: store, isInRun: true, displayedCoins: store.Progress().Coins}
}

func (*screen) Name() string { return "shop" }

type layout struct{ header, grid, detail, closeButton image.Rectangle }

func (s *screen) layout() (l layout) {
	page := s.PageBounds()
	l.header = canvas.CutTop(&page, 36)
	canvas.CutTop(&page, menu.PanelGap)
	l.detail = canvas.CutRight(&page, detailWidth)
	canvas.CutRight(&page, menu.PanelGap)
	l.grid = page
	inside := l.detail.Inset(canvas.Padding)
	l.closeButton = canvas.CutBottom(&inside, widget.ButtonHeight)
	return l
}

func (s *screen) refundTileIndex() int { return len(s.items) }

func (s *screen) rowCount() int { return min(s.refundTileIndex()/columns+1, maxRows) }

func (s *screen) pageSize() int { return columns * s.rowCount() }

// pager is at the page that holds the tile in the detail panel.
func (s *screen) pager() widget.Pager {
	grid := s.layout().grid
	box := canvas.Centered(canvas.CutBottom(&grid, pagerHeight+3), grid.Dx()/2, pagerHeight)
	return widget.Pager{Box: box.Sub(image.Pt(0, 1)), Page: s.detailIndex / s.pageSize(), Count: s.refundTileIndex()/s.pageSize() + 1}
}

// tileRect is empty for a tile on another page.
func (s *screen) tileRect(i int) image.Rectangle {
	grid, pager := s.layout().grid.Inset(canvas.Padding), s.pager()
	if i/s.pageSize() != pager.Page {
		return image.Rectangle{}
	}
	if pager.Count > 1 {
		grid.Max.Y = pager.Box.Min.Y
	}
	return canvas.Row(canvas.Column(grid, i/s.rowCount()%columns, columns, widget.Gap), i%s.rowCount(), s.rowCount(), widget.Gap)
}

func (s *screen) Update(in *input.State) bool {
	s.refreshItems()
	s.animateCoins()
	if s.refundDialog != nil {
		if !s.refundDialog.Update(in) {
			s.refundDialog = nil
		}
		return true
	}
	s.moveFocusSideways(in.Repeated.Axis(action.Left, action.Right))
	if pager := s.pager(); pager.Update(in) {
		s.form.Focus = pager.Page * s.pageSize()
		s.Sounds.Play(cue.Move)
	}
	s.form.Begin(in, s.Sounds)
	if s.form.Focus <= s.refundTileIndex() {
		s.detailIndex = s.form.Focus // before the tiles are placed, since it picks their page
	}
	for i := range s.refundTileIndex() + 1 {
		focused, pressed := s.form.Item(s.tileRect(i))
		if focused {
			s.detailIndex = i
		}
		if pressed {
			s.activateTile(i)
		}
	}
	return !s.form.Button(s.layout().closeButton, "shop.close") && !s.BackPressed(in)
}

func (s *screen) refreshItems() {
	s.progress = s.store.Progress()
	s.items = listItems(s.rules, &s.progress)
}

func (s *screen) animateCoins() {
	const lag = 6
	gap := s.progress.Coins - s.displayedCoins
	s.displayedCoins = s.progress.Coins - gap/lag*(lag-1)
}

// moveFocusSideways moves the focus by a column. Past the last column is the Close button.
func (s *screen) moveFocusSideways(step int) {
	if next := min(s.form.Focus+step*s.rowCount(), s.refundTileIndex()+1); next >= 0 && next != s.form.Focus {
		s.form.Focus = next
		s.Sounds.Play(cue.Move)
	}
}

func (s *screen) activateTile(tile int) {
	switch {
	case tile < s.refundTileIndex():
		s.buy(tile)
	case s.progress.Spent > 0:
		s.refundDialog = &menu.ConfirmDialog{
			Context: s.Context, Title: msg.New("shop.refund_question"), Text: msg.New("shop.refund_warning"),
			Coins: msg.New("shop.coin_change", s.progress.Spent), Yes: "shop.refund", No: "common.cancel", OnConfirm: s.refund,
		}
		s.refundDialog.Update(&input.State{}) // lays it out
	default:
		s.Sounds.Play(cue.Error)
	}
}

func (s *screen) refund() {
	s.startPurchaseEffect(s.refundTileIndex(), s.progress.Spent)
	s.store.UpdateProgress((*profile.Progress).RefundUpgrades)
	s.refreshItems()
	s.Sounds.Play(refundedCue)
}

func (s *screen) buy(tile int) {
	bought, price := false, s.items[tile].price
	s.store.UpdateProgress(func(p *profile.Progress) { bought = s.items[tile].buy(p) })
	if !bought {
		s.Sounds.Play(cue.Error)
		return
	}
	s.refreshItems()
	s.startPurchaseEffect(tile, -price)
	if s.items[tile].isMaxed() {
		s.Sounds.Play(maxedCue)
	} else {
		s.Sounds.Play(boughtCue)
	}
}

// item is an upgrade or a class that is for sale, with how much of it the player owns.
type item struct {
	*data.Entry
	picture         canvas.SpriteOptions
	level, maxLevel int
	price           int64       // of the next level
	perLevel        *data.Stats // nil for a class
	class           *data.Class // nil for an upgrade
	buy             func(*profile.Progress) bool
}

func (it *item) isClass() bool { return it.class != nil }

func (it *item) isMaxed() bool { return it.level >= it.maxLevel }

func (it *item) isAffordable(coins int64) bool { return !it.isMaxed() && it.price <= coins }

// bonusText is an upgrade's total bonus at a level.
func (it *item) bonusText(level int) string {
	if it.isClass() {
		return i18n.T("shop.new_class")
	}
	var sum data.Stats
	sum.Add(it.perLevel, int32(level))
	return cmp.Or(ruletext.Bonus(&sum), i18n.T("shop.nothing"))
}

// listItems lists the upgrades, and then the classes that have a price.
func listItems(rules *data.Rules, progress *profile.Progress) (items []item) {
	for i := range rules.Upgrades {
		upgrade := &rules.Upgrades[i]
		price, _ := progress.UpgradeCost(upgrade)
		items = append(items, item{
			Entry: &upgrade.Entry, picture: canvas.SpriteOptions{Name: "icon/" + upgrade.Look, Zoom: 2},
			level: min(int(progress.Upgrades[upgrade.Key]), len(upgrade.Costs)), maxLevel: len(upgrade.Costs),
			price: price, perLevel: &upgrade.PerLevel, buy: func(p *profile.Progress) bool { return p.BuyUpgrade(upgrade) },
		})
	}
	for i := range rules.Classes {
		if class := &rules.Classes[i]; class.Unlock.Price > 0 {
			items = append(items, item{
				Entry: &class.Entry, picture: canvas.SpriteOptions{Name: "portrait/" + class.Look, Zoom: 1},
				level: int(world.BoolToByte(progress.OwnsClass(class))), maxLevel: 1,
				class: class, price: int64(class.Unlock.Price), buy: func(p *profile.Progress) bool { return p.BuyClass(class) },
			})
		}
	}
	return items
}

// CountAffordable counts the items that the player has enough coins for, each on its own.
func CountAffordable(rules *data.Rules, progress *profile.Progress) (count int) {
	for _, it := range listItems(rules, progress) {
		if it.isAffordable(progress.Coins) {
			count++
		}
	}
	return count
}
