// Package shop is the sheet where coins become upgrades and classes. What is for sale is in ware.go.
// Each ware has a tile on the shelves, and the one in focus is shown at length on the counter.
package shop

import (
	"image"

	"altair/data"
	"altair/game/profile"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	columns     = 3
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

// screen has a tile for each ware and one for the refund. They run down each column in turn, as a
// form's focus does.
type screen struct {
	*menu.Context
	rules *data.Rules
	store ProgressStore

	progress       profile.Progress
	items          []item
	form           widget.Form
	detailIndex    int           // the tile on the counter
	refundDialog   *refundDialog // nil unless a refund waits for a yes
	effect         purchaseEffect
	displayedCoins int64 // as drawn: it rolls toward the coins
}

// New opens the shop at the prices of these rules.
func New(ctx *menu.Context, rules *data.Rules, store ProgressStore) menu.Screen {
	return &screen{Context: ctx, rules: rules, store: store, displayedCoins: store.Progress().Coins}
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

func (s *screen) rowCount() int { return s.refundTileIndex()/columns + 1 }

func (s *screen) tileRect(i int) image.Rectangle {
	column := canvas.Column(s.layout().grid.Inset(canvas.Padding), i/s.rowCount(), columns, widget.Gap)
	return canvas.Row(column, i%s.rowCount(), s.rowCount(), widget.Gap)
}

func (s *screen) Update(in *input.State) bool {
	s.refreshItems()
	s.animateCoins()
	if s.refundDialog != nil {
		s.updateRefundDialog(in)
		return true
	}
	s.moveFocusSideways(in.Repeated.Axis(input.Left, input.Right))
	s.form.Begin(in, s.Sounds)
	for i := range s.refundTileIndex() + 1 {
		focused, pressed := s.form.Item(s.tileRect(i))
		if focused {
			s.detailIndex = i
		}
		if pressed {
			s.activateTile(i)
		}
	}
	return !s.form.Button(s.layout().closeButton, "Close") && !s.BackPressed(in)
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

// moveFocusSideways moves the focus a column. The last one leads on to Close.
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
		s.openRefundDialog()
	default:
		s.Sounds.Play(cue.Error)
	}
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
