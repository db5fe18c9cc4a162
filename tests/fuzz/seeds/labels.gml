Creator "x" # c
graph [ name "n"
 node [ id 0 label "s" graphics [ x 1 y 2.5 ] ]
 node [ id 1 label "&#252;&amp;" lon 3 lat -4 ]
 node [ id 2 label "t" pos "1,2" ]
 edge [ source 0 target 1 value 2 ] edge [ source 2 target 1 dist 1e2 ] edge [ source 1 target 2 ] ]
graph [ ]
