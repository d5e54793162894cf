// Prints, as JSON, the path that memlab finds to each detached node of a snapshot.
const { getFullHeapFromFile } = require("@memlab/heap-analysis");

getFullHeapFromFile(process.argv[2]).then((heap) => {
  const paths = [];
  heap.nodes.forEach((node) => {
    if (!node.is_detached) return;
    const path = [node.name];
    for (let edge = node.pathEdge; edge; edge = edge.fromNode.pathEdge) {
      path.unshift(edge.fromNode.name, String(edge.name_or_index));
    }
    paths.push(path);
  });
  require("fs").writeFileSync(process.argv[3], JSON.stringify(paths));
});
