//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestTwoWindowsFinishARunAfterAskingOnTheLAN(t *testing.T) {
	ann := openWindow(t, "Ann", "--rules", writeRules(t, map[string]string{"modes/survival.toml": "time_limit = 5\novertime = 0"}))
	bob := openWindow(t, "Bob")
	ann.seek("Host")
	ann.press("Return")
	ann.shows("screen name=lobby")

	bob.seek("Join")
	bob.press("Return")
	bob.shows("screen name=join")
	bob.shows("focus label=Ann", "Down")
	bob.press("Return")
	ann.shows("request name=Bob")
	if playFor(2*time.Second, ann.process); ann.status().has("Bob") {
		t.Fatal("a stranger got in unasked")
	}
	ann.press("g")
	bob.shows("screen name=lobby")

	readyAndStart(ann, bob)
	ann.shows("screen name=results")
	bob.shows("screen name=results")
}

func TestACopyOfAHomeIsOfferedANewIdentityInTheWindow(t *testing.T) {
	p := onLAN(t)
	host := p.host()
	copied := startWindow(t, launch{name: "Bob", home: copyOfHome(host), args: []string{"join", p.lobby.Code, "--lan", "--status", "50ms"}})
	copied.shows("screen name=failure")
	copied.seek(`"New identity"`)
	copied.press("Return")
	if seated := copied.awaitSeat(); !seated.has(host.name) {
		t.Errorf("the lobby has %+v", seated.Players)
	}
}

// copyOfHome is the home folder that a friend would be handed.
func copyOfHome(of *process) string {
	copied := filepath.Join(of.tb.TempDir(), "home")
	must(of.tb, os.CopyFS(copied, os.DirFS(of.home)))
	return copied
}

func TestACopyOfAHomeIsToldAndJoinsUnderANewIdentity(t *testing.T) {
	p := onLAN(t)
	host, first := p.host(), p.join(1)
	first.awaitSeat()
	for n, original := range []*process{host, first} {
		second := p.launch(2+n, "join", p.lobby.Code)
		second.home = copyOfHome(original)
		refused := start(t, second)
		if failure := refused.await(refused.started, "it is told", isEvent("error")); failure.Reason != "duplicate" || refused.exitCode() != 1 {
			t.Fatalf("a copy of %s ended for reason %q: %s", original.name, failure.Reason, failure.Message)
		}
		must(t, exec.Command(executable, "profile", "new-identity", "--home", second.home).Run())
		if seated := start(t, second).awaitSeat(); !seated.has(original.name) {
			t.Errorf("the lobby has %+v", seated.Players)
		}
	}
}
