package menu_test

import (
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/msg"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/widget"
)

func TestEveryClassFitsThePicker(t *testing.T) {
	rules := data.BuiltIn()
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for i := range rules.Classes {
			picker := widget.ClassPicker{Rules: rules, Class: data.ClassID(i), Box: canvas.Box(0, 0, widget.PickerWidth, widget.PickerHeight)}
			menutest.CheckText(t, ctx.Canvas, func() { picker.Draw(ctx.Canvas) })
		}
	})
}

func TestControlsShareTheirWidthByNeed(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		var form widget.Form
		column := canvas.Box(10, 150, 170, 200)
		form.Begin(&input.State{Pressed: action.SetOf(action.Accept), OnPad: true}, ctx.Sounds)
		form.Field(menu.CutButtonRect(&column), "widget.speed", &widget.Field{})
		form.Choice(canvas.CutTop(&column, widget.ChoiceHeight), "widget.might", i18n.T("widget.ability_at_level", 5), false)
		form.Choice(canvas.CutTop(&column, widget.ChoiceHeight), "widget.ability", i18n.T("widget.ability_at_level", 5), false)
		form.Slider(canvas.CutTop(&column, widget.ChoiceHeight), "widget.ability", 1)
		row := canvas.Box(10, 300, 90, widget.DockHeight)
		menu.ButtonRow(&form, row, []menu.Entry{{Label: "hint.go"}, {Label: "widget.ability"}, {Label: "common.on"}})
		menutest.CheckText(t, ctx.Canvas, func() { form.Draw(ctx.Canvas) })
		if !form.KeyboardOpen() {
			t.Error("the keyboard was not drawn")
		}
	})
}

func TestDialogsAndBannersGrowWithTheirText(t *testing.T) {
	long := msg.Content(strings.Repeat("A rather long sentence. ", 14))
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		c := ctx.Canvas
		dialog := &menu.ConfirmDialog{
			Context: ctx, Title: msg.New("widget.locked"), Text: msg.New("common.verbatim", long), Yes: "common.done", No: "common.cancel",
		}
		dialog.Update(&input.State{})
		menutest.CheckText(t, c, dialog.Draw, ctx.Keys.Prompt(action.Accept, action.Back))
		menutest.CheckText(t, c, func() {
			if !widget.WarningBanner(i18n.Content(string(long))).DrawStacked(c, new(canvas.Box(0, 0, 300, 100)), canvas.AlignStart) {
				t.Error("the banner was not drawn")
			}
		})
	})
}

func TestHintsCloseUpAndThenLeaveOutTheFirst(t *testing.T) {
	c := menutest.NewScaledContext(t).Canvas
	hints := []widget.Hint{{Key: "1", Label: "aaa"}, {Key: "2", Label: "bbb"}, {Key: "3", Label: "ccc"}}
	tightest := 3*hints[0].Width(c) + 2*widget.Gap
	for width, want := range map[int][]string{tightest: {"1", "aaa", "2", "bbb", "3", "ccc"}, tightest - 1: {"2", "bbb", "3", "ccc"}} {
		if got := menutest.DrawnText(c, func() { widget.DrawHints(c, canvas.Box(0, 0, width, 15), hints...) }); !slices.Equal(got, want) {
			t.Errorf("a width of %d shows %q, want %q", width, got, want)
		}
	}
}

func TestARowOfButtonsShowsBadgesAndTheFocusedDescription(t *testing.T) {
	ctx, form := menutest.NewContext(t), widget.Form{Focus: 1}
	form.Begin(&input.State{}, ctx.Sounds)
	menu.ButtonRow(&form, canvas.Box(0, 0, 200, widget.DockHeight), []menu.Entry{
		{Label: "entry.shop", Description: "entry.shop_help", Badge: 7}, {Label: "entry.quit", Description: "entry.quit_help"},
	})
	shown := menutest.DrawnText(ctx.Canvas, func() { form.Draw(ctx.Canvas) })
	if !slices.Contains(shown, "7") || slices.Contains(shown, "0") || form.Help() != i18n.T("entry.quit_help") {
		t.Errorf("it shows %q, and the help is %q", shown, form.Help())
	}
}
