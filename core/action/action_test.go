package action_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/rules"
)

var (
	gallop = rules.Orders{Pace: rules.Fast, Hours: 10, Gallop: 2}
	forage = rules.Label{Kind: rules.ForageRoll, Who: 1}
)

// samples has an action from each variable and function in action.go, with the command that it names.
var samples = map[string]struct {
	action  action.Action
	command string
}{
	"Status":            {action.Status, "status"},
	"Party":             {action.Party, "party"},
	"Sheet":             {action.Sheet, "sheet"},
	"Map":               {action.Map, "map"},
	"Why":               {action.Why, "why"},
	"CatchUp":           {action.CatchUp, "catchup"},
	"Help":              {action.Help, "help"},
	"Rules":             {action.Rules, "rules"},
	"Back":              {action.Back, "back"},
	"Forget":            {action.Forget, "forget"},
	"Use":               {action.Use, "use"},
	"New":               {action.New, "new"},
	"FeatureExample":    {action.FeatureExample, "sheet"},
	"House":             {action.House, "gm house"},
	"ResetHouse":        {action.ResetHouse, "gm house"},
	"SetHouse":          {action.SetHouse("checks", "2+1"), "gm house"},
	"Initiative":        {action.Initiative, "gm initiative"},
	"NewNamed":          {action.NewNamed, "new"},
	"Join":              {action.Join, "join"},
	"JoinExample":       {action.JoinExample, "join"},
	"JoinAgainExample":  {action.JoinAgainExample, "join"},
	"JoinScoresExample": {action.JoinScoresExample, "join"},
	"StandingExample":   {action.StandingExample, "vote"},
	"GMHelp":            {action.GMHelp, "help"},
	"Panel":             {action.Panel, "gm"},
	"Routes":            {action.Routes, "gm route"},
	"Secrets":           {action.Secrets, "gm stop"},
	"Pursuers":          {action.Pursuers, "gm pursuer"},
	"Tables":            {action.Tables, "gm table"},
	"Scene":             {action.Scene, "gm scene"},
	"GMMap":             {action.GMMap, "gm map"},
	"Settings":          {action.Settings, "gm config"},
	"Rulings":           {action.Rulings, "gm rule"},
	"Start":             {action.Start, "gm start"},
	"Pause":             {action.Pause, "gm pause"},
	"Resume":            {action.Resume, "gm resume"},
	"NextStep":          {action.NextStep, "gm next"},
	"PlayDay":           {action.PlayDay, "gm day"},
	"Undo":              {action.Undo, "gm undo"},
	"Post":              {action.Post, "gm post"},
	"Claim":             {action.Claim, "gm claim"},
	"Import":            {action.Import, "gm import"},
	"End":               {action.End, "gm end"},
	"FeedAll":           {action.FeedAll, "gm fed"},
	"Resolve":           {action.Resolve, "gm resolve"},
	"ResolveContinue":   {action.ResolveContinue, "gm resolve"},
	"ResolveLoseDay":    {action.ResolveLoseDay, "gm resolve"},
	"ResolveNoRest":     {action.ResolveNoRest, "gm resolve"},
	"ResolveAndTell":    {action.ResolveAndTell, "gm resolve"},
	"PauseExample":      {action.PauseExample, "gm pause"},
	"DetourExample":     {action.DetourExample, "gm route"},
	"DropRouteExample":  {action.DropRouteExample, "gm route"},
	"RuleNextExample":   {action.RuleNextExample, "gm rule"},
	"StopExample":       {action.StopExample, "gm stop"},
	"PursuerExample":    {action.PursuerExample, "gm pursuer"},
	"TableExample":      {action.TableExample, "gm table"},
	"EncounterExample":  {action.EncounterExample, "gm encounter"},
	"QuarryExample":     {action.QuarryExample, "gm quarry"},
	"ZoneExample":       {action.ZoneExample, "gm schedule"},
	"RemoveGMExample":   {action.RemoveGMExample, "gm remove"},
	"UnkickExample":     {action.UnkickExample, "gm kick"},
	"Vote":              {action.Vote(gallop), "vote"},
	"VoteFor":           {action.VoteFor("route", "High road"), "vote"},
	"SetPace":           {action.SetPace(gallop), "gm pace"},
	"WhyFor":            {action.WhyFor(1, "Kael"), "why"},
	"WhyOn":             {action.WhyOn(1), "why"},
	"Log":               {action.Log(1), "log"},
	"HelpOn":            {action.HelpOn("gm route"), "help"},
	"RulesOn":           {action.RulesOn("food"), "rules"},
	"UseNamed":          {action.UseNamed("Test"), "use"},
	"NewExample":        {action.NewExample(rules.Miles), "new"},
	"JoinAs":            {action.JoinAs(1), "join"},
	"Leave":             {action.Leave("Kael"), "leave"},
	"ScoresExample":     {action.ScoresExample("Kael"), "sheet"},
	"ShortRest":         {action.ShortRest(1), "rest"},
	"Order":             {action.Order(rules.NoTorches, true), "order"},
	"RouteExample":      {action.RouteExample("Highpass", rules.Hex), "gm route"},
	"SetWay":            {action.SetWay("ne"), "gm way"},
	"EmptyStore":        {action.EmptyStore(action.Food), "gm supplies"},
	"AddStores":         {action.AddStores(20, 10), "gm supplies"},
	"FindRoute":         {action.FindRoute("0101", "0907"), "gm route"},
	"StartRoute":        {action.StartRoute(0), "gm start"},
	"Configure":         {action.Configure("idle", "5"), "gm config"},
	"Rule":              {action.Rule(forage, rules.Success), "gm rule"},
	"Reroll":            {action.Reroll(forage), "gm rule"},
	"RulingsPage":       {action.RulingsPage(2), "gm rule"},
	"MakeSights":        {action.MakeSights("woods"), "gm table"},
	"PickTable":         {action.PickTable(1, 2), "gm table"},
	"PickAllTables":     {action.PickAllTables(1), "gm table"},
	"TableOfferPage":    {action.TableOfferPage(1, 2), "gm table"},
	"Scenes":            {action.Scenes, "gm scenes"},
	"AnotherScene":      {action.AnotherScene, "gm scene"},
	"NoScene":           {action.NoScene, "gm scene"},
	"VoteOnScene":       {action.VoteOnScene(1, 2), "vote"},
	"Explore":           {action.Explore, "gm explore"},
	"ExploreFrom":       {action.ExploreFrom("0101"), "gm explore"},
	"Go":                {action.Go("ne"), "go"},
	"Key":               {action.Key, "gm key"},
	"KeyExample":        {action.KeyExample("0101"), "gm key"},
	"MoveTo":            {action.MoveTo("0101"), "gm move"},
	"NewMap":            {action.NewMap, "gm map new"},
	"NewMapWith":        {action.NewMapWith("size=8x8"), "gm map new"},
	"ReplaceMap":        {action.ReplaceMap, "gm map"},
	"Paces":             {action.Paces, "vote"},
	"Line":              {action.Line("roll d20"), "roll"},
}

func TestEveryActionHasASample(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "action.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var declared []string
	ast.Inspect(file, func(node ast.Node) bool {
		switch d := node.(type) {
		case *ast.GenDecl:
			return d.Tok == token.VAR
		case *ast.ValueSpec:
			declared = append(declared, d.Names[0].Name)
		case *ast.FuncDecl:
			if d.Type.Results != nil && types.ExprString(d.Type.Results.List[0].Type) == "Action" {
				declared = append(declared, d.Name.Name)
			}
			return false
		}
		return true
	})
	declared = slices.DeleteFunc(declared, func(name string) bool { return !token.IsExported(name) })
	slices.Sort(declared)
	playtest.Equal(t, "the difference", cmp.Diff(declared, slices.Sorted(maps.Keys(samples))), "")
}

func TestEveryActionIsTheCommandThatItNames(t *testing.T) {
	for name, sample := range samples {
		t.Run(name, func(t *testing.T) {
			g := playtest.OnTheRoad(t, "/gm day")
			tap := chat.Input{
				Kind: chat.Tapped, Chat: console.Chat, From: chat.Person{ID: "gm", Name: "gm"}, Ephemeral: true,
				Text: sample.action.Button(name).Data(g.Campaign().ID),
			}
			if request, err := command.Recognise(tap, true); err != nil || request.Command.Name != sample.command {
				t.Fatalf("%q is not the command %s: %v", sample.action, sample.command, err)
			}
			reply, err := g.Engine.Handle(t.Context(), tap)
			if text := reply.Ephemeral.Text.String(); err != nil || strings.Contains(text, "I don't know") {
				t.Fatalf("the arguments of %q were not understood: %s %v", sample.action, text, err)
			}
		})
	}
}

func TestEveryStandingOrderIsGivenAndTakenBackByItsAction(t *testing.T) {
	g := playtest.New(t, "/new Test rules=miles")
	for _, order := range rules.Values[rules.StandingOrder]() {
		for _, given := range []bool{true, false} {
			line := action.Order(order, given).String()
			g.Say("/" + line)
			playtest.Equal(t, line, g.Campaign().Game.World.Party.StandingOrders.Has(order), given)
		}
	}
}

func TestANameInAnActionNamesThatCharacter(t *testing.T) {
	g := playtest.New(t, "/new Test")
	for _, name := range []string{"Kael", "Kael the Bold", "O'Dale", `Tam "Red" Lin`, "a=b", "Sir: Bors; II"} {
		g.Say("/join "+action.Word(name), "/"+action.Leave(name).String())
		playtest.Equal(t, name+" is benched", g.Campaign().Called(name).Benched, true)
	}
}
