<?xml version="1.0" encoding="UTF-8"?>
<!-- The course. A step has a game of its own, or else a board of its size is made for it each time.
     activity/lessons.h says what the drills are. A step without a task or a moral has that of the step before.
     An id is stored with the user's progress, and must not change. -->
<lessons>
  <lesson id="roles">
    <title>Short and Cut</title>
    <summary>One joins, the other parts</summary>
    <step>
      <task>The dots are vertices, and the lines are edges. Two players take turns, one edge each. You are Short, and want a blue route from s to t. Click the grey edge that completes it.</task>
      <moral>Joined! A blue edge is yours for good. Your opponent, Cut, removes grey edges, and leaves only orange stubs.</moral>
      <game>
        vertex s 0 1
        vertex a 1 0
        vertex b 2 0
        vertex c 1.5 2
        vertex t 3 1
        edge s a
        edge a b
        edge b t
        edge s c
        edge c t
        setup short 1 3
        setup cut 5
        player cut master
      </game>
    </step>
    <step>
      <task>Now you are Cut, and want to leave no route at all. One edge holds this board together. Cut it.</task>
      <moral>Parted! Every game ends in one of these two ways, so there are no draws.</moral>
      <game>
        vertex s 0 1
        vertex a 1 0
        vertex b 1 2
        vertex c 2 1
        vertex d 3.4 1
        vertex e 4.4 0
        vertex f 4.4 2
        vertex t 5.4 1
        edge s a
        edge s b
        edge a c
        edge b c
        edge c d
        edge d e
        edge d f
        edge e t
        edge f t
        setup short 1 3 6 8
        first cut
        player short master
      </game>
    </step>
  </lesson>
  <lesson id="double-threat">
    <title>The Double Threat</title>
    <summary>Your opponent can answer only one</summary>
    <step>
      <task>You are Short. Find the edge after which you threaten to finish in two different ways. Then finish.</task>
      <moral>Cut could stop only one of the two. Every forced win comes down to a double threat.</moral>
      <game>
        vertex s 0 1
        vertex a 1.2 1
        vertex b 2.4 0
        vertex c 2.4 2
        vertex t 3.6 1
        edge s a
        edge a b
        edge a c
        edge b t
        edge c t
        setup short 4 5
        player cut master
      </game>
    </step>
    <step>
      <task>You are Cut. Find the edge after which you threaten to finish in two different ways. Then finish.</task>
      <moral>Short could save only one of the two.</moral>
      <game>
        vertex s 0 1
        vertex a 1 0
        vertex b 2 0
        vertex c 1.5 2
        vertex t 3 1
        edge s a
        edge a b
        edge b t
        edge s c
        edge c t
        setup short 2 4
        first cut
        player short master
      </game>
    </step>
  </lesson>
  <lesson id="series-parallel">
    <title>Pairs</title>
    <summary>Cut takes one, you take the other</summary>
    <step>
      <task>Two edges side by side are a pair: if Cut takes one, you take the other. So a pair can wait. You are Short: spend your move where it is needed.</task>
      <moral>The edges of a pair look after each other. Only the single edge was urgent.</moral>
      <game>
        vertex s 0 0
        vertex a 1 0
        vertex b 2 0
        vertex t 3 0
        edge s a
        edge s a
        edge a b
        edge b t
        edge b t
        player cut master
      </game>
    </step>
    <step>
      <task>Cut has pairs too: two edges in a row. If Short takes one, Cut takes the other. You are Cut. Which route is the real danger?</task>
      <moral>A route with two free edges in a row can wait. Only the other was urgent.</moral>
      <game>
        vertex s 0 1
        vertex a 1.5 0
        vertex b 1 1
        vertex c 2 1
        vertex d 1.5 2
        vertex t 3 1
        edge s a
        edge a t
        edge s b
        edge s b
        edge b c
        edge c t
        edge c t
        edge s d
        edge d t
        first cut
        player short master
      </game>
    </step>
    <step drill="pairs" size="6">
      <task>You are Short. Two edges with the same letter are a pair. Each time Cut takes one, claim the other, until s and t are joined.</task>
      <moral>A blue edge makes its two ends one place. So two edges from a vertex to that place are a pair, although they are not side by side.</moral>
    </step>
    <step drill="pairs" size="9">
      <moral>Each pair is as good as claimed, and so makes the next pair possible. Hints and puzzles use these letters too.</moral>
    </step>
  </lesson>
  <lesson id="dead-and-safe">
    <title>Safe Groups</title>
    <summary>See what needs no move</summary>
    <step drill="groups" size="8">
      <task>Cut cannot split the shaded group. A vertex with two grey edges into it is safe too, since those are a pair. Click every vertex that can join, one after another.</task>
      <moral>A move inside a safe group is wasted, as Cut cannot hurt you there. Claim an edge outside all safe groups: that is the whole secret.</moral>
    </step>
    <step drill="groups" size="11"/>
    <step drill="groups" size="15"/>
    <step drill="pairs" size="8" aid="no">
      <task>Now a whole game. Each cut weakens the places at its two ends: a vertex, or its whole safe group. Count the grey edges that lead out of each. Claim one at the place that has fewer, before Cut isolates it.</task>
      <moral>Help the weaker end. This quick rule wins most games, but on a large board a safe group can hide. The next lesson has a way that never fails.</moral>
    </step>
    <step drill="pairs" size="11" aid="no"/>
  </lesson>
  <lesson id="two-trees">
    <title>Mend a Tree</title>
    <summary>The strategy that never fails</summary>
    <step drill="mend">
      <task>A tree is a set of edges that joins all vertices and has no cycle, that is, no closed ring. These free edges make a red tree and a green one. Claim any. When Cut breaks a tree, claim an edge that joins its halves.</task>
      <moral>Cut can break only one tree at a time, and the other shows you the way across.</moral>
      <game>
        vertex s 0 1
        vertex a 1.3 0
        vertex b 1.3 2
        vertex c 1.3 1
        vertex t 2.6 1
        edge s a
        edge s b
        edge a t
        edge b t
        edge c s
        edge c a
        edge c b
        edge c t
        player cut master
      </game>
    </step>
    <step drill="mend" size="8">
      <task>Each cut breaks a tree into two tinted halves. Claim an edge of the other colour that joins them.</task>
      <moral>The other tree always has an edge across the gap. Once claimed, that edge serves both trees, so both are whole again.</moral>
    </step>
    <step drill="mend" size="12">
      <task>Each cut breaks a tree into two tinted halves. Claim an edge that joins them.</task>
      <moral>With two trees you cannot lose. That is Lehman’s strategy, and it is how Master plays.</moral>
    </step>
    <step drill="mend" size="9" aid="no">
      <task>Now without the tint. Follow the colour that was cut, find its two halves, and claim an edge that joins them.</task>
    </step>
    <step drill="mend" size="26">
      <task>A board of the usual size needs no new idea. Claim an edge that joins the tinted halves.</task>
      <moral>You have just beaten perfect play on a full board. All that is left to learn is how to find the trees.</moral>
    </step>
  </lesson>
  <lesson id="complete-trees">
    <title>Complete the Trees</title>
    <summary>Two rules fill in the rest</summary>
    <step drill="complete" size="8">
      <task>The pinned edges are given. Choose a colour at the top, and paint the grey ones, so that red and green each make a tree. An edge that would close a cycle in one colour gets the other.</task>
      <moral>There is a second rule: if only one edge is left by which a colour can reach some vertices, it gets that colour.</moral>
    </step>
    <step drill="complete" size="11">
      <task>Make two trees. An edge that would close a cycle in one colour gets the other. The last edge by which a colour can reach some vertices gets that colour.</task>
      <moral>Both colours join all vertices, and no edge is wasted. Learn has more of these, as the trees puzzle.</moral>
    </step>
    <step drill="complete" size="14"/>
  </lesson>
  <lesson id="find-trees">
    <title>Find the Trees</title>
    <summary>Paint a bare board</summary>
    <step drill="find">
      <task>Red is a tree, but green has a cycle and misses the middle. Turn one red edge green, to reach the middle. That breaks red: mend it by turning an edge of the green cycle red.</task>
      <moral>That swap is called an exchange. On a large board it may take a few, but they always lead to two trees.</moral>
      <game>
        vertex s 0 1
        vertex a 1.3 0
        vertex b 1.3 2
        vertex c 1.3 1
        vertex t 2.6 1
        edge s a
        edge s b
        edge a t
        edge b t
        edge c s
        edge c a
        edge c b
        edge c t
        player cut master
        pencil red edge 5 6 7 8
        pencil green edge 1 2 3 4
      </game>
    </step>
    <step drill="find" size="9">
      <task>Paint a red tree, and leave every vertex a grey edge if you can. Paint the rest green. If green is in pieces, make an exchange.</task>
      <moral>Any tree will do for a start. Exchanges repair the rest.</moral>
    </step>
    <step drill="find" size="11">
      <task>Paint a red tree, and the rest green. While green is in pieces, exchange: find a red edge that links two pieces, and turn it green. Then mend red with a green edge, from a cycle if you can.</task>
    </step>
    <step drill="find" size="16"/>
  </lesson>
  <lesson id="pencil">
    <title>Master, with Pencil</title>
    <summary>Find your trees, then play them</summary>
    <step drill="pencil" size="9">
      <task>This board lacks one edge for two trees, but you start. Paint all edges so that neither colour has a cycle: one is then in two halves. Press Done, claim an edge that joins them, and go on mending.</task>
      <moral>Your first move made both trees whole. Every new game against the computer starts like this.</moral>
    </step>
    <step drill="pencil" size="16">
      <task>Paint all edges so that neither colour has a cycle. Then claim an edge that joins the two halves, and go on mending.</task>
    </step>
  </lesson>
  <lesson id="master">
    <title>Beat Master</title>
    <summary>A real game: nothing is checked</summary>
    <step drill="master" size="12">
      <task>Nothing warns you of a mistake now. Paint all edges so that neither colour has a cycle, and then mend. The pencil does not count as help.</task>
      <moral>That was a real win over perfect play. One board is left.</moral>
    </step>
    <step drill="master" size="26">
      <task>This board has the usual size. Take your time over the trees: once they stand, the rest is mending.</task>
      <moral>You have beaten a player that never errs, and you know why. The pencil is there in every game.</moral>
    </step>
  </lesson>
  <lesson id="weights">
    <title>Weights</title>
    <summary>Join cheaply</summary>
    <step>
      <task>Now each edge has a price, and Short pays only for the edges of the final route. The cheapest edge is tempting, but first make sure that you get through at all.</task>
      <moral>The connection comes first. Then Cut took the cheap edge of the pair, and left you the other.</moral>
      <game>
        vertex s 0 0
        vertex a 1.3 0
        vertex t 2.6 0
        edge s a 1
        edge s a 4
        edge a t 6
        rules weighted
        player cut master
      </game>
    </step>
    <step>
      <task>Here every first move gets you through, but they differ in price. Find the way to the lowest cost that Cut cannot prevent.</task>
      <moral>The cheapest route costs only 5, but Cut can spoil it. With weights, nobody knows a simple perfect strategy: on a large board even Master only estimates.</moral>
      <game>
        vertex s 0 1
        vertex a 1.5 0
        vertex b 1.5 2
        vertex t 3 1
        edge s a 2
        edge s b 3
        edge a b 1
        edge a t 7
        edge b t 2
        rules weighted
        player cut master
      </game>
    </step>
  </lesson>
  <lesson id="dual">
    <title>Cut’s Own Board</title>
    <summary>A cut is a route too</summary>
    <step show="dual">
      <task>You are Cut. Each dotted line crosses one edge, and cutting the edge claims the line. Click lines to join the two orange rails.</task>
      <moral>Your route from rail to rail is a wall between s and t. So Cut plays Short’s game on a board of squares and lines, which is called the dual.</moral>
      <game>
        vertex s 0 1
        vertex a 1.5 0
        vertex b 1.5 2
        vertex t 3 1
        edge s a
        edge s b
        edge a b
        edge a t
        edge b t
        first cut
        player short master
      </game>
    </step>
    <step show="dual">
      <task>Think like Short: the squares are your vertices. Any first move wins here. After that, answer each attack on your own board, until the rails are joined.</task>
      <moral>All that you know as Short holds for Cut on the dual: pairs, safe groups and trees.</moral>
      <game>
        vertex s 0 1
        vertex a 1.2 0
        vertex b 1.2 2
        vertex c 2 1
        vertex d 2.8 0
        vertex e 2.8 2
        vertex t 4 1
        edge s a
        edge s b
        edge s c
        edge a c
        edge b c
        edge a d
        edge b e
        edge c d
        edge c e
        edge d t
        edge e t
        first cut
        player short master
      </game>
    </step>
    <step drill="pairs" size="8" side="cut">
      <task>You are Cut. Each time Short takes a lettered edge, cut the other with that letter, until no route is left.</task>
      <moral>A route over one edge of such a pair would need the other too. So one of each is enough for you.</moral>
    </step>
  </lesson>
  <lesson id="mend-walls">
    <title>Mend as Cut</title>
    <summary>Two trees between the rails</summary>
    <step drill="mend" size="8" side="cut" show="dual">
      <task>You are Cut. Each square is a vertex, and so is each whole rail. Your two trees join them all, and each of Short’s moves breaks one. Take a line that joins the tinted halves.</task>
      <moral>It is the same strategy, on the other board.</moral>
    </step>
    <step drill="mend" size="16" side="cut" show="dual">
      <task>Take a line that joins the tinted halves.</task>
    </step>
    <step drill="mend" size="10" side="cut" show="dual" aid="no">
      <task>Now without the tint. Follow the colour that Short broke, find its two halves, and take a line that joins them.</task>
    </step>
  </lesson>
  <lesson id="bridg-it">
    <title>Bridg-It</title>
    <summary>The board game of 1960</summary>
    <step drill="mend">
      <task>You are Short, and join left to right. Cut joins top to bottom, on a board of the very same shape. One of your two trees starts in two halves: join them, and go on mending.</task>
      <moral>Since both boards are alike, neither side is favoured, and the first move decides.</moral>
      <game>
        vertex a1 0 0
        vertex b1 1 0
        vertex c1 2 0
        vertex d1 3 0
        vertex s 0 1
        vertex b2 1 1
        vertex c2 2 1
        vertex t 3 1
        vertex a3 0 2
        vertex b3 1 2
        vertex c3 2 2
        vertex d3 3 2
        edge a1 b1
        edge b1 c1
        edge c1 d1
        edge b1 b2
        edge c1 c2
        edge s b2
        edge b2 c2
        edge c2 t
        edge b2 b3
        edge c2 c3
        edge a3 b3
        edge b3 c3
        edge c3 d3
        edge a1 s 0
        edge s a3 0
        edge d1 t 0
        edge t d3 0
        setup short 14 15 16 17
        player cut master
      </game>
    </step>
    <step drill="mend">
      <task>A larger board needs no new idea.</task>
      <moral>This wins Bridg-It of any size for whoever starts.</moral>
      <game>
        vertex a1 0 0
        vertex b1 1 0
        vertex c1 2 0
        vertex d1 3 0
        vertex e1 4 0
        vertex s 0 1
        vertex b2 1 1
        vertex c2 2 1
        vertex d2 3 1
        vertex t 4 1
        vertex a3 0 2
        vertex b3 1 2
        vertex c3 2 2
        vertex d3 3 2
        vertex e3 4 2
        vertex a4 0 3
        vertex b4 1 3
        vertex c4 2 3
        vertex d4 3 3
        vertex e4 4 3
        edge a1 b1
        edge b1 c1
        edge c1 d1
        edge d1 e1
        edge b1 b2
        edge c1 c2
        edge d1 d2
        edge s b2
        edge b2 c2
        edge c2 d2
        edge d2 t
        edge b2 b3
        edge c2 c3
        edge d2 d3
        edge a3 b3
        edge b3 c3
        edge c3 d3
        edge d3 e3
        edge b3 b4
        edge c3 c4
        edge d3 d4
        edge a4 b4
        edge b4 c4
        edge c4 d4
        edge d4 e4
        edge a1 s 0
        edge s a3 0
        edge a3 a4 0
        edge e1 t 0
        edge t e3 0
        edge e3 e4 0
        setup short 26 27 28 29 30 31
        player cut master
      </game>
    </step>
  </lesson>
  <lesson id="find-walls">
    <title>Find Cut’s Trees</title>
    <summary>Paint the other board</summary>
    <step drill="complete" size="8" side="cut" show="dual">
      <task>The pinned lines are given. Paint the dotted ones, so that each colour joins all squares and both rails, without a cycle. A whole rail counts as one vertex.</task>
      <moral>The two rules work here just as they do for Short.</moral>
    </step>
    <step drill="find" size="10" side="cut" show="dual">
      <task>Paint a red tree of dotted lines, and the rest green. If green is in pieces, exchange.</task>
      <moral>Exchanges work here too.</moral>
    </step>
    <step drill="pencil" size="12" side="cut" show="dual">
      <task>You are Cut, and start. Paint all dotted lines red or green so that neither colour has a cycle: one is then in two halves. Press Done, take a line that joins them, and go on mending.</task>
      <moral>In any game, Ctrl+3 or the side panel’s Analysis page shows the dual. It does not count as help.</moral>
    </step>
  </lesson>
  <lesson id="master-cut">
    <title>Beat Master as Cut</title>
    <summary>Win from the other side</summary>
    <step drill="master" size="14" side="cut" show="dual">
      <task>You are Cut and start, and nothing warns you of a mistake. Paint all dotted lines so that neither colour has a cycle, and then mend.</task>
      <moral>That was a real win over perfect play. One board is left.</moral>
    </step>
    <step drill="master" size="26" side="cut" show="dual">
      <task>This board has the usual size. Take your time over the trees: once they stand, the rest is mending.</task>
      <moral>New games are fair: whoever starts can win. On either side, you now know how.</moral>
    </step>
  </lesson>
  <lesson id="houses">
    <title>Houses</title>
    <summary>Join them all to the power station</summary>
    <step>
      <task>You are Short, and must join every house to the power station. One house can wait. Start where you are thinnest.</task>
      <moral>A pair kept the first house safe. The house that is hardest to reach decides the game.</moral>
      <game>
        terminals s a b
        vertex s 0 1
        vertex a 1.5 0
        vertex c 1.5 2
        vertex b 3 1
        edge s a
        edge s a
        edge a b
        edge s c
        edge c b
        player cut master
      </game>
    </step>
    <step>
      <task>Now you are Cut on the same board, and start. It is enough to cut off one house.</task>
      <moral>Short needs every house, and Cut needs only one.</moral>
      <game>
        terminals s a b
        vertex s 0 1
        vertex a 1.5 0
        vertex c 1.5 2
        vertex b 3 1
        edge s a
        edge s a
        edge a b
        edge s c
        edge c b
        first cut
        player short master
      </game>
    </step>
    <step drill="mend" size="12" houses="all">
      <task>Here every vertex is a house. Your two trees reach them all, so play as ever: claim an edge that joins the tinted halves.</task>
      <moral>Two trees win for any number of houses. New Game has more such boards.</moral>
    </step>
  </lesson>
</lessons>
