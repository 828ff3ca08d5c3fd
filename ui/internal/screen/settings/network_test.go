package settings

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"altair/data/msg"
	"altair/net/probe"
	"altair/net/serverlist"
	"altair/ui/internal/action"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save"
)

func (s *screen) typeText(text string) {
	s.Update(&input.State{Text: []rune(text)})
}

func (s *screen) wantTURN(t *testing.T, urls ...string) {
	t.Helper()
	want := serverlist.BuiltIn()
	want.TURN = urls
	if got := s.Settings.Services(); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the services are %v, want %v", got, want)
	}
}

func TestARelayIsTypedInThreeFieldsAndCleared(t *testing.T) {
	s := newTestScreen(t)
	menutest.Press(s, action.PreviousTab, action.Down)
	s.typeText("relay.example")
	menutest.Press(s, action.Down)
	s.typeText("ann")
	s.wantTURN(t)
	menutest.Press(s, action.Down)
	s.typeText("p@ss:x")
	menutest.Press(s, action.Erase)
	s.typeText("é")
	s.wantTURN(t, "turn:ann:p@ss:é@relay.example")
	if last := s.networkFindings()[len(s.networkFindings())-1]; last.Target != "turn:relay.example" {
		t.Errorf("the list ends in %+v", last)
	}
	menutest.Press(s, action.Down, action.Down, action.Accept)
	s.wantTURN(t)
}

func TestAWholeAddressIsPastedIntoTheFieldOrByItsRow(t *testing.T) {
	const url = "turns:ann:secret@relay.example:443?transport=tcp"
	for _, down := range []int{1, 4} {
		s := newTestScreen(t)
		menutest.Press(s, action.PreviousTab)
		menutest.Press(s, slices.Repeat([]action.Action{action.Down}, down)...)
		s.typeText(url)
		if s.wantTURN(t, url); strings.Contains(s.relay.server.Text, "secret") {
			t.Errorf("the server's field shows %q", s.relay.server.Text)
		}
	}
}

func TestAUserWithAColonStaysInItsField(t *testing.T) {
	s := newTestScreen(t)
	menutest.Press(s, action.PreviousTab)
	for _, text := range []string{"relay.example", "1800000000:ann", "pass:word"} {
		menutest.Press(s, action.Down)
		s.typeText(text)
	}
	if r := newRelayForm(s.Settings.TURN); r.user.Text != "1800000000:ann" || r.password.Text != "pass:word" {
		t.Errorf("%q opens as %q and %q", s.Settings.TURN, r.user.Text, r.password.Text)
	}
}

func TestSettingAndClearingARelayAreSaved(t *testing.T) {
	folder := save.Folder(t.TempDir())
	for _, urls := range [][]string{{"turn:ann:secret@relay.example"}, {}} {
		settings := folder.SettingsFile().Load()
		saver := folder.SettingsFile().NewSaver(settings, nil)
		settings.TURN = urls
		saver.Save(settings)
		saver.Close()
		if saved := folder.SettingsFile().Load(); !reflect.DeepEqual(saved, settings) {
			t.Errorf("saved %v, want %v: %s", saved.Services(), settings.Services(), saver.Notice())
		}
	}
}

func TestTheNetworkTestShowsProgressThenTheWorstFinding(t *testing.T) {
	c := newTestScreen(t).Config
	synctest.Test(t, func(t *testing.T) {
		steps := make(chan probe.Findings)
		defer close(steps)
		c.RunTest = func(_ context.Context, _ serverlist.Services, progress func(probe.Findings)) (last probe.Findings) {
			for last = range steps {
				progress(last)
			}
			return last
		}
		s, lan := NewWithNetworkTest(c).(*screen), probe.Finding{Check: probe.LAN, Verdict: probe.OK}
		refused := msg.New("probe.turn_wrong_password")
		for _, step := range []struct {
			turn probe.Finding
			want msg.Message
		}{
			{probe.Finding{Check: probe.TURN, Verdict: probe.Testing}, msg.New("settings.testing", 1, 2)},
			{probe.Finding{Check: probe.TURN, Verdict: probe.Failed, Meaning: refused}, msg.New("settings.worst_finding", probe.TURN.Name(), refused)},
		} {
			steps <- probe.Findings{lan, step.turn}
			synctest.Wait()
			s.Update(&input.State{})
			if headline, _ := s.networkTestSummary(); s.activeTab().label != "settings.tab_network" || !reflect.DeepEqual(headline.message, step.want) {
				t.Errorf("the %s tab says %q, want %q", s.activeTab().label, headline.message, step.want)
			}
		}
	})
}

func TestEveryResultAndLongAdviceFit(t *testing.T) {
	causes := []probe.Cause{
		probe.Works, probe.UnknownName, probe.NoAnswer, probe.Unreachable, probe.BadCertificate, probe.WrongPassword, probe.Refused,
		probe.NoEcho, probe.Full, probe.PrivateRelay, probe.NoMulticast, probe.NoNAT, probe.OrdinaryNAT, probe.StrictNAT, probe.Unknown,
	}
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		s := newTestScreenIn(ctx)
		s.tabs.Active = int(config.NetworkTab)
		findings := s.networkFindings()
		s.Update(&input.State{})
		for i := range findings {
			s.form.Focus = len(s.rowRects) + i
			s.checkText(t)
		}
		s.form.Focus = 0
		for _, cause := range causes {
			for i := range findings {
				findings[i].Verdict, findings[i].Cause = probe.Warning, cause
				findings[i].Meaning = msg.New("probe.router_relayed", msg.ID("probe.router_maybe_strict"))
				findings[i].Advice = msg.New("probe.router_strict_advice")
			}
			s.checkText(t)
		}
	})
}
