// Package probe tests what joining depends on: the LAN, each broker, STUN and TURN server, and the router. Each finding has
// a cause for scripts, and messages that explain it to the player.
package probe

import (
	"context"
	"net/url"
	"time"

	"altair/net/serverlist"
)

// Timeout limits the tests, which run concurrently.
const Timeout = 4 * time.Second

// test is a check of one target that has not run yet.
type test struct {
	check  Check
	target string
	run    func(context.Context) Finding
}

// PlannedTests lists the tests that Run would run. It contacts nobody.
func PlannedTests(services serverlist.Services) Findings {
	return placeholderFindings(allTests(services), Untested)
}

// Run runs every test at once. The services must have passed Validate. The progress function gets all the findings at the
// start and whenever a test ends, on the caller's goroutine, and may keep them.
func Run(ctx context.Context, services serverlist.Services, progress func(Findings)) Findings {
	return runTests(ctx, allTests(services), progress)
}

func allTests(services serverlist.Services) []test {
	return append([]test{{check: LAN, run: testLAN}}, internetTests(services)...)
}

func internetTests(services serverlist.Services) (tests []test) {
	for _, raw := range services.Brokers {
		shown, _ := url.Parse(raw) // Validate has already checked it
		shown.User, shown.RawQuery = nil, ""
		tests = append(tests, test{Broker, shown.String(), func(ctx context.Context) Finding { return testBroker(ctx, raw) }})
	}
	for _, server := range services.STUN {
		tests = append(tests, test{STUN, server, func(ctx context.Context) Finding { return testSTUN(ctx, server) }})
	}
	if servers := udpSTUNServers(services); len(servers) > 0 {
		tests = append(tests, test{Router, "", func(ctx context.Context) Finding { return testRouter(ctx, servers) }})
	}
	for _, raw := range services.TURN {
		server, user, password := serverlist.SplitTURN(raw)
		tests = append(tests, test{TURN, server, func(ctx context.Context) Finding { return testTURN(ctx, server, user, password) }})
	}
	return tests
}

func placeholderFindings(tests []test, verdict Verdict) (all Findings) {
	for _, t := range tests {
		all = append(all, Finding{Check: t.check, Target: t.target, Verdict: verdict})
	}
	return all
}

func runTests(ctx context.Context, tests []test, progress func(Findings)) Findings {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	type outcome struct {
		index int
		Finding
	}
	outcomes, began := make(chan outcome), time.Now()
	for index, t := range tests {
		go func() {
			found := t.run(ctx)
			found.Check, found.Target, found.Took = t.check, t.target, time.Since(began)
			outcomes <- outcome{index, found}
		}()
	}
	all := placeholderFindings(tests, Testing)
	progress(all.withAdjustedVerdicts())
	for range tests {
		o := <-outcomes
		all[o.index] = o.Finding
		progress(all.withAdjustedVerdicts())
	}
	return all.withAdjustedVerdicts()
}
