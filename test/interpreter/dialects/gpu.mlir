// RUN: mlir-morph run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt %s --gpu-kernel-outlining --gpu-async-region -o %t
// RUN: mlir-morph run %t | FileCheck %s --match-full-lines

// Without its barrier the launch races, and no thread may skip one.
// RUN: grep -v gpu.barrier %s | not mlir-morph run - 2>&1 | FileCheck %s --check-prefix=RACE
// RACE: undefined behaviour: data race
// RUN: sed 's/gpu.barrier/& scf.if %valid { & }/' %s | not mlir-morph run - 2>&1 | FileCheck %s --check-prefix=DIVERGES
// DIVERGES: only some threads of a block reach

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @ids(%out: memref<8xindex>) kernel {
      %thread = gpu.thread_id x
      %block = gpu.block_id x
      %global = gpu.global_id x
      %threads = gpu.block_dim x
      %blocks = gpu.grid_dim x
      %lane = gpu.lane_id
      %subgroup = gpu.subgroup_id : index
      %subgroups = gpu.num_subgroups : index
      %lanes = gpu.subgroup_size : index
      %is_last = arith.cmpi eq, %global, %threads : index
      scf.if %is_last {
        %c0 = arith.constant 0 : index
        %all = vector.from_elements %thread, %block, %threads, %blocks, %lane, %subgroup, %subgroups, %lanes : vector<8xindex>
        vector.store %all, %out[%c0] : memref<8xindex>, vector<8xindex>
      }
      gpu.return
    }
  }

  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %one = arith.constant 1 : i32
    %four = arith.constant 4 : i32
    %ids = memref.alloc() : memref<8xindex>
    %any = memref.cast %ids : memref<8xindex> to memref<*xindex>
    gpu.host_register %any : memref<*xindex>
    gpu.launch_func @kernels::@ids blocks in (%c2, %c1, %c1) threads in (%c4, %c1, %c1) args(%ids : memref<8xindex>)
    gpu.host_unregister %any : memref<*xindex>
    %seen = vector.load %ids[%c0] : memref<8xindex>, vector<8xindex>
    vector.print %seen : vector<8xindex>
    // CHECK: ( 0, 1, 4, 2, 0, 0, 1, 32 )

    %device = gpu.alloc () : memref<4x5xi32>
    gpu.memset %device, %four : memref<4x5xi32>, i32
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
               threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1)
               workgroup(%shared : memref<4xi32, #gpu.address_space<workgroup>>) {
      %own = arith.index_cast %tx : index to i32
      %next, %valid = gpu.shuffle down %own, %one, %four : i32
      memref.store %own, %shared[%tx] : memref<4xi32, #gpu.address_space<workgroup>>
      gpu.barrier
      %partner = arith.xori %tx, %c2 : index
      %other = memref.load %shared[%partner] : memref<4xi32, #gpu.address_space<workgroup>>
      %sum = gpu.all_reduce %own uniform {
      ^bb0(%a: i32, %b: i32):
        %both = arith.addi %a, %b : i32
        gpu.yield %both : i32
      } : (i32) -> i32
      %pair = gpu.subgroup_reduce maxsi %own cluster(size = 2) : (i32) -> i32
      %second = gpu.subgroup_broadcast %own, specific_lane %one : i32
      %row = vector.from_elements %next, %other, %sum, %pair, %second : vector<5xi32>
      vector.store %row, %device[%tx, %c0] : memref<4x5xi32>, vector<5xi32>
      gpu.terminator
    }
    %host = memref.alloc() : memref<4x5xi32>
    gpu.memcpy %host, %device : memref<4x5xi32>, memref<4x5xi32>
    gpu.wait
    gpu.dealloc %device : memref<4x5xi32>
    %rows = vector.transfer_read %host[%c0, %c0], %one : memref<4x5xi32>, vector<4x5xi32>
    vector.print %rows : vector<4x5xi32>
    // CHECK-NEXT: ( ( 1, 2, 6, 1, 1 ), ( 2, 3, 6, 1, 1 ), ( 3, 0, 6, 3, 1 ), ( poison, 1, 6, 3, 1 ) )
    return
  }
}
